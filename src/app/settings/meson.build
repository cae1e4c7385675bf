app_sources += files('bindings.c', 'key_prompt.c', 'keys_dialog.c', 'settings_dialog.c')

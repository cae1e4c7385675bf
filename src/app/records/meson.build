app_sources += files('records_page.c', 'records_screen.c')

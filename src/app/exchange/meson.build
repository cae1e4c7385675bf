app_sources += files(
  'draft.c',
  'editor.c',
  'editor_draw.c',
  'grid_dialog.c',
  'inspection.c',
  'paste.c',
  'save_dialog.c',
  'share.c',
)

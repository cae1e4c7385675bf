catalogues = []
if find_program('msgfmt', required: get_option('translations')).found()
  # Also defines the targets sudoku-pot and sudoku-update-po, which refresh.sh runs.
  catalogues = import('i18n').gettext(
    'sudoku',
    args: [
      '--keyword=N_',
      '--flag=_:1:pass-c-format',
      '--flag=N_:1:pass-c-format',
      '--add-comments=TRANSLATORS:',
      '--add-location=file',
      '--copyright-holder=The sudoku developers',
    ],
  )[0]
endif

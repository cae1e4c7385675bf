suites += {
  'name': 'generate',
  'sources': files('../../support/boards.c', 'test_generate.c', 'test_shortcuts.c'),
  'needs': [logic, format],
}

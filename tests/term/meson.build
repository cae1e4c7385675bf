suites += {
  'name': 'term',
  'sources': files('test_playing.c'),
  'needs': [terminal, process],
  'depends': [sudoku],
}

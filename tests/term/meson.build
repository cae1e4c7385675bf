suites += {
  'name': 'term',
  'sources': files('test_ending.c', 'test_playing.c', 'test_refusing.c'),
  'needs': [terminal, process],
  'depends': [sudoku],
}

suites += {
  'name': 'solve',
  'sources': files('test_grids.c', 'test_solve.c'),
  'needs': [process],
  'depends': [sudoku],
}

suites += {
  'name': 'search',
  'sources': files('test_cage_sums.c', 'test_dig.c', 'test_fill.c', 'test_solver.c'),
  'needs': [boards],
}

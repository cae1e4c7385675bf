step_test_support += files('made_board.c')

suites += {
  'name': 'chains',
  'sources': step_test_support + files('test_chain_examples.c', 'test_chain_soundness.c'),
  'needs': [logic, format],
}

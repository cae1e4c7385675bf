suites += {
  'name': 'chains',
  'sources': files('test_chain_examples.c', 'test_chain_soundness.c'),
  'needs': [reasoning],
}

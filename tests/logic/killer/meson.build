suites += {
  'name': 'killer',
  'sources': files('test_killer_examples.c', 'test_killer_soundness.c'),
  'needs': [reasoning],
}

suites += {
  'name': 'killer',
  'sources': step_test_support + files('test_killer_examples.c', 'test_killer_soundness.c'),
  'needs': [logic, format],
}

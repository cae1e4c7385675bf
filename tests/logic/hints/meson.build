suites += {
  'name': 'hints',
  'sources': step_test_support + files('test_hint.c'),
  'needs': [logic, format],
}

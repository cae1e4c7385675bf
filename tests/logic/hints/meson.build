suites += {
  'name': 'hints',
  'sources': files('test_hint.c'),
  'needs': [reasoning],
}

suites += {
  'name': 'store',
  'sources': files(
    'sample.c',
    'test_failures.c',
    'test_games.c',
    'test_instances.c',
    'test_records.c',
    'test_recovery.c',
    'test_settings.c',
  ),
  'needs': [store],
}

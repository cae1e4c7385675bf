suites += {
  'name': 'store',
  'sources': files(
    'sample.c',
    'test_failures.c',
    'test_fixture.c',
    'test_games.c',
    'test_instances.c',
    'test_records.c',
    'test_recovery.c',
    'test_settings.c',
  ),
  'needs': [store],
  'env': {'STORE_FIXTURES': meson.current_source_dir() / 'fixtures'},
}

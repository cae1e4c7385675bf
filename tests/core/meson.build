suites += {
  'name': 'core',
  'sources': files(
    'test_date.c',
    'test_game.c',
    'test_geometry.c',
    'test_rules.c',
    'test_shuffle.c',
    'test_utf8.c',
  ),
  'needs': [boards],
}

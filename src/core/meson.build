core_sources = files(
  'date.c',
  'check.c',
  'error.c',
  'game.c',
  'geometry.c',
  'level.c',
  'memory.c',
  'moves.c',
  'puzzle.c',
  'rng.c',
  'rules.c',
  'shuffle.c',
  'text.c',
  'utf8.c',
)
subdir('search')
subdir('lanes')
subdir('daily')
subdir('grids')

core_needs = [intl]
core = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    link_whole: lanes_libraries,
    dependencies: core_needs,
    kwargs: layer_options,
  ),
  include_directories: src_include,
  dependencies: core_needs,
)

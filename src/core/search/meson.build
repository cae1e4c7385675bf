core_sources += files(
  'cage_filter.c',
  'cage_sums.c',
  'cages.c',
  'dig.c',
  'fill.c',
  'options.c',
  'regions.c',
  'solver.c',
  'sums.c',
  'symmetry.c',
)

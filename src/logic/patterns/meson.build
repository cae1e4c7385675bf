logic_sources += files(
  'fish.c',
  'locked.c',
  'sets.c',
  'singles.c',
  'subsets.c',
  'tuples.c',
)

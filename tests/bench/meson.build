
# Not a benchmark of its own, since it needs a file of rated puzzles.
executable('rating-agreement', 'rating_agreement.c', dependencies: [logic, format, libm])

# Nor is this: it is given a file of puzzles, such as qqwing's expert ones.
executable('hint-paths', 'hint_paths.c', dependencies: [logic, format])

benchmark(
  'race-latency',
  executable(
    'race-latency',
    ['race_latency.c', race_loopback],
    include_directories: tests_include,
    dependencies: race,
  ),
)

measure = declare_dependency(
  link_with: static_library(
    'measure',
    'measure.c',
    c_args: '-DSUDOKU_PROGRAM="@0@"'.format(sudoku.full_path()),
    include_directories: tests_include,
  ),
  dependencies: [terminal, store, libm],
)
foreach name : ['playing', 'generation', 'solving']
  benchmark(
    name,
    executable(name, name + '.c', dependencies: measure),
    depends: sudoku,
    timeout: 900,
    verbose: true,
  )
endforeach

measure = declare_dependency(
  link_with: static_library(
    'measure',
    'measure.c',
    c_args: '-DSUDOKU_PROGRAM="@0@"'.format(sudoku.full_path()),
    include_directories: tests_include,
  ),
  dependencies: [terminal, store, libm],
)

# Not a benchmark of its own, since it needs a file of rated puzzles.
executable('rating-agreement', 'rating_agreement.c', dependencies: [logic, format, libm])

benchmark(
  'hint-paths',
  executable('hint-paths', 'hint_paths.c', dependencies: [logic, measure]),
  args: custom_target(
    output: 'expert.txt',
    command: [sudoku, 'generate', '-n', '40', '--level', 'expert', '--seed', '1', '-o', '@OUTPUT@'],
  ),
  timeout: 900,
  verbose: true,
)

benchmark(
  'race-latency',
  executable(
    'race-latency',
    ['race_latency.c', race_loopback],
    dependencies: [race, measure],
  ),
  verbose: true,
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

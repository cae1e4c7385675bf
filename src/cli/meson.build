cli_sources = files(
  'answer.c',
  'arguments.c',
  'batch.c',
  'booklet.c',
  'chunk.c',
  'command.c',
  'convert.c',
  'explain.c',
  'explanation_json.c',
  'explanation_text.c',
  'generate.c',
  'grade.c',
  'grids.c',
  'help.c',
  'install.c',
  'json_line.c',
  'option_table.c',
  'options.c',
  'output.c',
  'pipeline.c',
  'print.c',
  'print_helper.c',
  'play.c',
  'progress.c',
  'race.c',
  'resume.c',
  'sitting.c',
  'show.c',
  'solve.c',
  'sources.c',
  'stats.c',
  'status.c',
  'words.c',
)

install_paths = declare_dependency(
  compile_args: [
    '-DSUDOKU_BINDIR="@0@"'.format(get_option('prefix') / get_option('bindir')),
    '-DSUDOKU_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
    '-DSUDOKU_PRINT_HELPER="@0@"'.format(get_option('prefix') / print_helper_folder / 'sudoku-print'),
  ],
)

cli_needs = [install_paths, core, logic, format, store, race, print, app, term, threads]
cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: cli_needs,
)

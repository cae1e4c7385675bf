cli_sources = files(
  'answer.c',
  'arguments.c',
  'batch.c',
  'chunk.c',
  'command.c',
  'convert.c',
  'grade.c',
  'grids.c',
  'help.c',
  'json_line.c',
  'option_table.c',
  'options.c',
  'output.c',
  'path.c',
  'pipeline.c',
  'progress.c',
  'solve.c',
  'sources.c',
  'status.c',
  'words.c',
)

cli_needs = [core, logic, format, store, race, print_job, app, term, threads]
cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: cli_needs,
)

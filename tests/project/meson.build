# Checks of the tree and its documents, which sanitizers add nothing to.
test(
  'project',
  executable(
    'test-project',
    files('test_layers.c'),
    c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: [process, cli],
  ),
  depends: sudoku,
  suite: 'project',
)

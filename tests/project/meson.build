# Checks of the tree, its documents and what is installed, which sanitizers add nothing to.
project_sources = files('test_layers.c')
if catalogues.length() > 0
  project_sources += files('test_languages.c')
endif

test(
  'project',
  executable(
    'test-project',
    project_sources,
    c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: [process, terminal, cli],
  ),
  depends: game_targets,
  suite: 'project',
  timeout: 300,
)

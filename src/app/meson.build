app_sources = files()

app_needs = [core, logic, format, store, race, ui, threads]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: app_needs,
)

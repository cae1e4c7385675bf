ui_sources = files()

ui_needs = [core, logic]
ui = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: ui_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: ui_needs,
)

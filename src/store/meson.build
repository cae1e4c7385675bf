store_sources = files()

store_needs = [core, format, sqlite, inih]
store = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: store_needs,
)

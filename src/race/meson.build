race_sources = files()

race_needs = [core, format]
race = declare_dependency(
  link_with: static_library('race', race_sources, dependencies: race_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: race_needs,
)

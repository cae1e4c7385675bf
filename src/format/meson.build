format_sources = files(
  'classic.c',
  'encoding.c',
  'input.c',
  'layout.c',
  'line.c',
  'picture.c',
  'reader.c',
  'span.c',
  'writer.c',
)

format_needs = [core, jansson, expat]
format = declare_dependency(
  link_with: static_library('format', format_sources, dependencies: format_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: format_needs,
)

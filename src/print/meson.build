# What the game and the helper share. It needs no cairo.
print_job_needs = [core, format]
print_job = declare_dependency(
  link_with: static_library('print-job', 'job.c', dependencies: print_job_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: print_job_needs,
)

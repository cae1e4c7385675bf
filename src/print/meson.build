# What the game and the helper share. It needs no cairo.
print_job_needs = [core, format]
print_job = declare_dependency(
  link_with: static_library('print-job', 'job.c', dependencies: print_job_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: print_job_needs,
)

print_helper_folder = get_option('libexecdir') / 'sudoku'
print_helper = []
fontconfig = dependency('fontconfig', required: get_option('print'))
if cairo.found() and fontconfig.found()
  print_helper += executable(
    'sudoku-print',
    files('board.c', 'drawing.c', 'main.c', 'page.c', 'paint.c', 'svg.c'),
    dependencies: [print_job, cairo, fontconfig, libm],
    install: true,
    install_dir: print_helper_folder,
    kwargs: layer_options,
  )
endif

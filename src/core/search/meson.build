core_sources += files('cage_filter.c', 'cage_sums.c', 'options.c', 'solver.c', 'sums.c', 'symmetry.c')

logic_sources += files('hint.c')

core_sources += files('drawer.c', 'grids.c', 'labels.c', 'listing.c', 'patterns.c', 'trades.c')

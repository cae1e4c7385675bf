core_sources += files('grids.c', 'listing.c', 'patterns.c', 'trades.c')

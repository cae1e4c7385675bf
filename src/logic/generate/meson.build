logic_sources += files('caging.c', 'draft.c', 'generate.c', 'givens.c', 'offer.c', 'refill.c', 'sweep.c', 'target.c')

suites += {'name': 'grids', 'sources': files('test_grids.c'), 'needs': [boards]}

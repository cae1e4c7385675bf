suites += {'name': 'lanes', 'sources': files('test_lanes.c'), 'needs': [boards]}

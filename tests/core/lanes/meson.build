suites += {'name': 'lanes', 'sources': files('../search/boards.c', 'test_lanes.c'), 'needs': [core]}

suites += {'name': 'lanes', 'sources': files('../../support/boards.c', 'test_lanes.c'), 'needs': [core]}

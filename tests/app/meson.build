suites += {'name': 'app', 'sources': files('test_entries.c'), 'needs': [sitting]}

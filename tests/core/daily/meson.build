suites += {'name': 'daily', 'sources': files('test_daily.c'), 'needs': [logic]}

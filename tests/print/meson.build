suites += {'name': 'print', 'sources': files('test_page.c'), 'needs': [print]}

suites += {'name': 'ui', 'sources': files('test_board.c', 'test_text.c'), 'needs': [drawing, format]}

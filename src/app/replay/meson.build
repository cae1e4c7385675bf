app_sources += files('replay.c', 'replay_draw.c', 'review.c')

core_sources += [files('daily.c'), embed.process(daily_bank)]

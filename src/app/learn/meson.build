app_sources += files(
  'exercise.c',
  'learn.c',
  'lesson.c',
  'practice.c',
  'practice_draw.c',
  'study.c',
)
app_sources += [glossary, embed.process(practice_bank)]

# Compiles files in. Add embed.process(files('dark.ini')) to a layer's sources, and declare
# `extern const unsigned char data_dark_ini[];`, which is the file's bytes and a NUL.
embed = generator(
  find_program('embed.sh'),
  output: '@PLAINNAME@.c',
  arguments: ['@INPUT@', '@OUTPUT@'],
)

daily_bank = files('daily.txt')

themes = files(
  'themes/colour-blind.ini',
  'themes/dark.ini',
  'themes/high-contrast.ini',
  'themes/light.ini',
)

subdir('po')

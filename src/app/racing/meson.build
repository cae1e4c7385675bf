app_sources += files(
  'calling.c',
  'host_dialog.c',
  'hosting.c',
  'join_command.c',
  'join_dialog.c',
  'lobby.c',
  'racing.c',
  'results.c',
  'round.c',
  'seats.c',
)

app_sources = files(
  'app.c',
  'commands.c',
  'input/decoder.c',
  'input/keymap.c',
  'input/keys.c',
  'input/sequence.c',
  'play/assist.c',
  'play/cursor.c',
  'play/entry.c',
  'play/finish.c',
  'play/games.c',
  'play/hint.c',
  'play/hint_page.c',
  'play/making.c',
  'play/play.c',
  'play/shelf.c',
  'play/tools.c',
  'play/vetting.c',
  'preferences.c',
  'screen.c',
  'screens/help.c',
  'screens/main_menu.c',
  'screens/menu.c',
  'screens/new_game.c',
  'screens/pause.c',
  'screens/play_draw.c',
  'screens/play_screen.c',
  'screens/puzzle_list.c',
  'screens/question.c',
  'screens/rules_form.c',
  'screens/saved_games.c',
  'screens/text_page.c',
  'themes.c',
  'worker.c',
)
subdir('exchange')
subdir('learn')
subdir('racing')
subdir('records')
subdir('replay')
subdir('settings')
app_sources += embed.process(themes)

app_needs = [core, logic, format, store, race, ui, threads]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs, kwargs: layer_options),
  include_directories: src_include,
  dependencies: app_needs,
)

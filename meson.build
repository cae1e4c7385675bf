project(
  'sudoku',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.62.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'b_lundef=false'],
)

cc = meson.get_compiler('c')

# _XOPEN_SOURCE has the value that ncursesw asks for; any other clashes with it.
add_project_arguments(
  '-D_XOPEN_SOURCE=600',
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-DSUDOKU_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

strict_warnings = cc.get_supported_arguments(
  '-Wpedantic',
  '-Wshadow',
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wformat=2',
  '-Wno-format-truncation',
  '-Wundef',
  '-Wvla',
)

threads = dependency('threads')
intl = dependency('intl')
curses = dependency('curses')
sqlite = dependency('sqlite3', version: '>=3.24')
jansson = dependency('jansson')
expat = dependency('expat')
inih = dependency('inih')
cairo = dependency('cairo', required: get_option('print'))
check = dependency('check', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
libm = cc.find_library('m', required: false)

subdir('data')
subdir('src')

# Defined here so that it lands at the top of the build folder.
sudoku = executable('sudoku', 'src/cli/main.c', dependencies: cli, install: true, kwargs: layer_options)

install_man('man/sudoku.6')
install_data('LICENSE', install_dir: datadir / 'doc/sudoku')

# What ./run builds: the game without the tests.
game_targets = [sudoku] + print_helper + catalogues
alias_target('game', game_targets)

if check.found() and vterm.found()
  subdir('tests')
endif

if get_option('fuzz')
  executable('fuzz-race', 'fuzz_race.c', dependencies: race, link_args: '-fsanitize=fuzzer')
endif

# Without the option, a target is still compiled, so that it is linted and keeps up with the code.
foreach name, needs : {'race': [race], 'reader': [format], 'save': [store], 'settings': [store]}
  source = 'fuzz_@0@.c'.format(name)
  if get_option('fuzz')
    executable('fuzz-' + name, source, dependencies: needs, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, source, dependencies: needs)
  endif
endforeach

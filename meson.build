# For a Meson subproject, from a checkout or from the prebuilt zip. Gives dependency('valid_plan').
project('valid_plan', meson_version: '>=0.60')
here = meson.current_source_dir()
fs = import('fs')

# Meson does not tell a subproject which languages are in use. So of those that it has a compiler
# for, the ones with flags count, or else the first.
languages = []
flagged = []
foreach language : ['c', 'cpp']
  if add_languages(language, native: false, required: false)
    languages += language
    has_flags = get_option(language + '_args') != [] or meson.get_compiler(language).cmd_array()[-1].startswith('-')
    flagged += has_flags ? language : []
  endif
endforeach

triple = get_option('target')
if triple == ''
  suiting = []
  advice = '. To choose for yourself, pass -Dvalid_plan:target=TRIPLE.'
  foreach language : flagged != [] ? flagged : [languages[0]]
    probe = run_command(meson.get_compiler(language).cmd_array(), get_option(language + '_args'),
      '-I' + here / 'include', '-E', here / 'packaging/probe.h', check: false).stderr()
    assert(probe.contains('{valid_plan '), 'The compiler did not answer:\n' + probe)
    answer = probe.split('{valid_plan ')[1].split('}')[0]
    assert(not answer.startswith('refusal '), answer.replace('refusal ', '') + advice)
    if answer.startswith('target ')
      both = []
      foreach each : answer.replace('target ', '').split()
        both += suiting == [] or each in suiting ? each : []
      endforeach
      assert(both != [], 'No target suits the flags of both C and C++' + advice)
      suiting = both
    endif
  endforeach
  assert(suiting != [], answer.replace('unnamed ', '') + advice)
  triple = suiting[0]
endif
message('the target is', triple)

built = []
link_args = []
if fs.exists('Cargo.toml')
  # Cargo knows when the sources have changed. While they have not, the output stays untouched.
  object = custom_target(output: 'valid_plan.o', build_always_stale: true,
    env: {'CARGO_TARGET_DIR': meson.current_build_dir() / 'cargo'},
    command: ['sh', '-ec', '(cd "$0"; packaging/lib.sh "$1" "$2"); cmp -s "$2/valid_plan.o" "$3" || cp "$2/valid_plan.o" "$3"',
      here, triple, meson.current_build_dir() / triple, '@OUTPUT@'])
  # Only an archive of Meson's own can become part of a user's installed static library.
  built = static_library('valid_plan', object, link_language: languages[0])
else
  link_args += here / 'lib' / triple / 'libvalid_plan.a'
  assert(fs.exists(link_args[0]), 'The zip has no archive for ' + triple)
endif
foreach line : fs.read('packaging/link-flags.txt').split('\n')
  if line.startswith(triple + ' ')
    link_args += line.split()[1]
  endif
endforeach

packed = fs.read('include/valid_plan.h').split('#define VALID_PLAN_VERSION ')[1].split()[0].to_int()
meson.override_dependency('valid_plan', declare_dependency(
  version: '@0@.@1@.@2@'.format(packed / 65536, packed / 256 % 256, packed % 256),
  include_directories: 'include',
  compile_args: '-DVALID_PLAN_INTERNAL_' + triple.split('-')[0].underscorify(),
  link_with: built,
  link_args: link_args))

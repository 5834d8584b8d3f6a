# For a Meson subproject, from a checkout or from the prebuilt zip. Gives dependency('valid_plan').
project('valid_plan', 'c', meson_version: '>=0.60')
cc = meson.get_compiler('c')
here = meson.current_source_dir()

triple = get_option('target')
if triple == ''
  probe = run_command(cc.cmd_array(), get_option('c_args'), '-I' + here / 'include',
    '-E', here / 'packaging/probe.h', check: false).stderr()
  assert(probe.contains('{valid_plan '), 'The compiler did not answer:\n' + probe)
  answer = probe.split('{valid_plan ')[1].split('}')[0]
  assert(answer.startswith('target '),
    answer.replace('refusal ', '') + '. To choose for yourself, pass -Dvalid_plan:target=TRIPLE.')
  triple = answer.split()[1]
endif
message('the target is', triple)

built = []
link_args = []
if import('fs').exists('Cargo.toml')
  # Cargo knows when the sources have changed. While they have not, the output stays untouched.
  built = custom_target(output: 'libvalid_plan.a', build_always_stale: true,
    env: {'CARGO_TARGET_DIR': meson.current_build_dir() / 'cargo'},
    command: ['sh', '-ec', '(cd "$0"; packaging/lib.sh "$1" "$2"); cmp -s "$2/libvalid_plan.a" "$3" || cp "$2/libvalid_plan.a" "$3"',
      here, triple, meson.current_build_dir() / triple, '@OUTPUT@'])
else
  link_args += here / 'lib' / triple / 'libvalid_plan.a'
  assert(import('fs').exists(link_args[0]), 'The zip has no archive for ' + triple)
endif
foreach line : import('fs').read('packaging/link-flags.txt').split('\n')
  if line.startswith(triple + ' ')
    link_args += line.split()[1]
  endif
endforeach

packed = import('fs').read('include/valid_plan.h').split('#define VALID_PLAN_VERSION ')[1].split()[0].to_int()
meson.override_dependency('valid_plan', declare_dependency(
  version: '@0@.@1@.@2@'.format(packed / 65536, packed / 256 % 256, packed % 256),
  include_directories: 'include',
  compile_args: '-DVALID_PLAN_INTERNAL_' + triple.split('-')[0].underscorify(),
  link_with: built,
  link_args: link_args))

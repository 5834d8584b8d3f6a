#!/bin/sh
# usage: cargo-for.sh TRIPLE SUBCOMMAND [ARGUMENT]...
#
# Runs cargo for any target: with the installed Rust target, or else by building Rust's library from
# its installed source. With neither, it says what to install.
set -eu
triple=$1 subcommand=$2 && shift 2
. packaging/rust.sh

if has_own_spec "$triple"; then
    set -- -Zjson-target-spec --target "$PWD/packaging/xtensa/$triple.json" "$@"
else
    rustc --print cfg --target "$triple" >/dev/null 2>&1 ||
        fail "Rust has no target '$triple'. \`rustc --print target-list\` shows them all."
    set -- --target "$triple" "$@"
    if is_installed "$triple"; then exec cargo "$subcommand" --locked "$@"; fi
fi

has_source || fail "Rust has neither the target $triple nor its library's source. Run" \
    "\`rustup target add $triple\` or, if rustup has no such target, \`rustup component add rust-src\`." \
    "Without rustup, install your Rust's package rust-src."
case " $* " in
*" valid-plan "*) crates=std,panic_abort ;; # The command.
*) crates=$([ "$subcommand" = test ] && echo std || echo core) ;;
esac
RUSTC_BOOTSTRAP=1 exec cargo "$subcommand" --locked -Zbuild-std="$crates" "$@"

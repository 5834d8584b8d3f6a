#!/bin/sh
# usage: cargo-for.sh TRIPLE SUBCOMMAND [ARGUMENT]...
#
# Runs cargo for any target: with the installed Rust target, else with one from rustup, else by
# building Rust's library from source.
set -eu
triple=$1 subcommand=$2
shift 2
. packaging/rust.sh

target=$triple libraries=
if has_own_spec "$triple"; then
    target=$PWD/packaging/xtensa/$triple.json
    set -- -Zjson-target-spec "$@"
elif ! libraries=$(rustc --print target-libdir --target "$triple" 2>/dev/null); then
    echo "error: Rust has no target '$triple'. \`rustc --print target-list\` shows them all." >&2
    exit 1
fi
installed() { [ -n "$libraries" ] && ls "$libraries"/libcore-*.rlib >/dev/null 2>&1; }

release=$(rustc -vV | sed -n 's/^release: //p')
sysroot=$(rustc --print sysroot)
copy=$CARGO_TARGET_DIR/tools/rust-$release
# Remembers that rustup failed, which can take long.
from_source=$copy.$triple

# Builds may run side by side, but only one at a time may change the toolchain.
if ! installed && command -v flock >/dev/null; then
    mkdir -p "$CARGO_TARGET_DIR/tools"
    exec 9>"$copy.lock" && flock 9
fi

offered() { rustup target list 2>/dev/null | grep -qx "$triple"; }
if may_install && ! installed && [ ! -e "$from_source" ] && offered; then
    echo "note: changing your Rust toolchain: rustup target add $triple" >&2
    rustup target add "$triple" 2>/dev/null || true
fi
if installed; then exec cargo "$subcommand" --locked --target "$triple" "$@" 9>&-; fi

source=lib/rustlib/src
if [ ! -d "$sysroot/$source" ] && [ ! -d "$copy/$source" ]; then
    may_install || refuse_to_install "the Rust target $triple, or else the component rust-src"
    echo "Rust has no prebuilt $triple here: fetching its library's source" >&2
    if micromamba create -qy -p "$copy.src" -c conda-forge --no-deps "rust-src=$release" >&2; then
        # The source must sit inside a toolchain. A copy leaves the user's own as it is.
        mkdir -p "$copy"
        cp -R "$sysroot/bin" "$sysroot/lib" "$copy"
        mv "$copy.src/$source" "$copy/$source"
    elif echo "note: changing your Rust toolchain: rustup component add rust-src" >&2 &&
        ! rustup component add rust-src; then
        echo "error: cannot build for $triple. It needs one of: the Rust target, a working" \
            "rustup, the rust-src component, or micromamba to fetch rust-src $release." >&2
        exit 1
    fi
fi
[ -d "$sysroot/$source" ] || PATH=$copy/bin:$PATH
if may_install; then mkdir -p "$CARGO_TARGET_DIR/tools" && touch "$from_source"; fi
case " $* " in
*" valid-plan "*) crates=std,panic_abort ;; # The command.
*) crates=$([ "$subcommand" = test ] && echo std || echo core) ;;
esac
RUSTC_BOOTSTRAP=1 exec cargo "$subcommand" --locked -Zbuild-std="$crates" --target "$target" "$@" 9>&-

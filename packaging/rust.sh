# shellcheck shell=sh
# Sourced by each script that needs Rust, from the root of the checkout.
fail() { echo "error: $*" >&2 && exit 1; }
# Says what a build has to do without. The zip must lack nothing, so there it is an error.
lacks() { if [ "${FOR_THE_ZIP-}" ]; then fail "$@"; else echo "warning: $*" >&2; fi; }

export RUSTUP_AUTO_INSTALL=0 # Otherwise rustup fetches a toolchain that is named but absent.
unset MAKEFLAGS MFLAGS       # A parent make's job server is closed to us, and Cargo would warn of that.
{ rustc -V && cargo -V; } >/dev/null 2>&1 ||
    fail "Rust is missing: there is no working rustc and cargo on PATH. Install Rust, or use" \
        "valid-plan-VERSION-prebuilt.zip, which needs none. docs/linking.md says more."
host=$(rustc --print host-tuple) sysroot=$(rustc --print sysroot) release=$(rustc -V | cut -d' ' -f2)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Everything is written under this folder.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}" host release version

# usage: need COMMAND...
need() {
    for tool; do command -v "$tool" >/dev/null || fail "$tool is missing. Install it, or run: make toolchains TOOLS=$tool"; done
}

all_targets() { sed -n 's/^\[\(.*\)\]$/\1/p' packaging/targets.ini; }
has_source() { [ -d "$sysroot/lib/rustlib/src" ]; }
# usage: is_installed TRIPLE
is_installed() { ls "$(rustc --print target-libdir --target "$1" 2>/dev/null)"/libcore-*.rlib >/dev/null 2>&1; }

# usage: cargo_folder TRIPLE. Cargo builds one thing at a time in a folder, so each archive has its own.
cargo_folder() { echo "$CARGO_TARGET_DIR/archives/$1/$(echo "${CARGO_ENCODED_RUSTFLAGS-}${RUSTFLAGS-}" | cksum | cut -d' ' -f1)"; }

# usage: open_scratch FOLDER. Makes $scratch there. A file that is moved out of it appears whole, so
# another build can read or write the same folder meanwhile.
open_scratch() {
    mkdir -p "$1"
    scratch=$(mktemp -d "$1/scratch.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
}

# usage: rust_tool NAME [ARGUMENT]... Runs one of the LLVM tools that come with Rust.
rust_tool() (
    tool=$sysroot/lib/rustlib/$host/bin/$1 && shift
    LD_LIBRARY_PATH=$sysroot/lib DYLD_LIBRARY_PATH=$sysroot/lib "$tool" "$@"
)

# usage: has_own_spec TRIPLE. Rust's own descriptions of the Xtensa chips suit only Espressif's
# fork of LLVM, so the project has its own.
has_own_spec() { [ -f "packaging/xtensa/$1.json" ]; }

# shellcheck shell=sh
# Sourced by each script that needs Rust, from the root of the checkout.
. packaging/permission.sh
if ! rustc -V >/dev/null 2>&1 || ! cargo -V >/dev/null 2>&1; then
    echo "error: Rust is missing: there is no working rustc and cargo on PATH. Install Rust, or use" \
        "valid-plan-VERSION-prebuilt.zip, which needs none. Anyone with Rust makes that with" \
        "\`make dist\`; docs/linking.md says more." >&2
    exit 1
fi
host=$(rustc -vV | sed -n 's/^host: //p')
# Everything is written under this folder.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
export host version

# usage: cargo_folder TRIPLE. Cargo builds one thing at a time in a folder, so each archive has its own.
cargo_folder() { echo "$CARGO_TARGET_DIR/archives/$1/$(echo "${RUSTFLAGS-}" | cksum | cut -d' ' -f1)"; }

# usage: open_scratch FOLDER. Makes $scratch there. A file that is moved out of it appears whole, so
# another build can read or write the same folder meanwhile.
open_scratch() {
    mkdir -p "$1"
    scratch=$(mktemp -d "$1/scratch.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
}

# usage: rust_tool NAME [ARGUMENT]... Runs one of the LLVM tools that come with Rust.
rust_tool() (
    tool=$(rustc --print target-libdir)/../bin/$1 libraries=$(rustc --print sysroot)/lib
    shift
    LD_LIBRARY_PATH=$libraries DYLD_LIBRARY_PATH=$libraries "$tool" "$@"
)

# usage: has_own_spec TRIPLE. Rust's own descriptions of the Xtensa chips suit only Espressif's
# fork of LLVM, so the project has its own.
has_own_spec() { [ -f "packaging/xtensa/$1.json" ]; }

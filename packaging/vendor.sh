#!/bin/sh
# Copies every crate that a build can need into vendor/, and tells Cargo to use no other source.
set -eu
. packaging/rust.sh
# Where `core` is built from source, Cargo wants the dependencies of all of Rust's library.
for toolchain in "$(rustc --print sysroot)" "$CARGO_TARGET_DIR"/tools/rust-*; do
    library=$toolchain/lib/rustlib/src/rust/library/Cargo.toml
    [ ! -e "$library" ] || set -- "$@" --sync "$library"
done
settings=$(RUSTC_BOOTSTRAP=1 cargo vendor --locked --respect-source-config "$@")
mkdir -p .cargo
printf '%s\n\n[net]\noffline = true\n' "$settings" >.cargo/config.toml

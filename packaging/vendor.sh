#!/bin/sh
# Copies the crates that `make` and `make lib` compile into vendor/, and tells Cargo to use no other source.
set -eu
. packaging/rust.sh
rm -rf vendor .cargo/config.toml
crates() { cargo tree --locked --edges normal,build --prefix none --format '{p}' "$@" | sed 's/ v/-/; s/ .*//'; }
compiled=$(crates -p valid-plan-ffi --target all && crates -p valid-plan)

# Where `core` is built from source, Cargo wants the dependencies of all of Rust's library.
if has_source; then set -- --sync "$sysroot/lib/rustlib/src/rust/library/Cargo.toml"; fi
settings=$(RUSTC_BOOTSTRAP=1 cargo vendor --locked --respect-source-config --versioned-dirs "$@")
# Cargo also wants the manifest of each crate that is locked but never compiled. The rest can go.
for crate in vendor/*; do
    echo "$compiled" | grep -qFx "${crate#vendor/}" && continue
    find "$crate" -mindepth 1 -maxdepth 1 ! -name Cargo.toml ! -name .cargo-checksum.json -exec rm -r {} +
    mkdir "$crate/src" && touch "$crate/src/lib.rs"
done
mkdir -p .cargo && printf '%s\n\n[net]\noffline = true\n' "$settings" >.cargo/config.toml

#!/bin/sh
# Packages each crate, builds it from its package, and checks that the package holds the licence.
set -eu
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# With its own folder each time, Cargo cannot take a stale copy of core for the same version.
CARGO_TARGET_DIR=$(mktemp -d)
trap 'rm -rf "$CARGO_TARGET_DIR"' EXIT
cargo package --quiet --workspace --locked --allow-dirty
for manifest in benches/Cargo.toml crates/*/Cargo.toml; do
    package=$(sed -n 's/^name = "\(.*\)"/\1/p' "$manifest" | head -n 1)-$version
    tar -xzOf "$CARGO_TARGET_DIR/package/$package.crate" "$package/LICENSE" | cmp - LICENSE
done

#!/bin/sh
# Checks the host's products with the oldest Rust that Cargo.toml promises, fetched under target/.
set -eu
. packaging/permission.sh
version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
home=$PWD/target/tools/oldest-rust-$version
export CARGO_TARGET_DIR="$home.target"

[ -x "$home/bin/cargo" ] || may_install || refuse_to_install "Rust $version, in $home"
if [ -x "$home/bin/cargo" ] ||
    micromamba create -qy -p "$home" -c conda-forge --no-deps "rust=$version" \
        "rust-std-$(rustc -vV | sed -n 's/^host: //p')=$version"; then
    PATH=$home/bin:$PATH
else
    export RUSTUP_HOME="$home.rustup" RUSTUP_TOOLCHAIN="$version"
    rustup toolchain install --profile minimal --no-self-update "$version"
fi
rustc --version | grep -F " $version."
cargo check --locked --workspace --exclude valid-plan-benches

#!/bin/sh
# Lints the JavaScript, then installs the tarball outside the checkout and tests it there.
set -eu
export CHECKOUT="$PWD"
packaging/need.sh chromium firefox-esr
PATH=$PWD/crates/wasm/node_modules/.bin:$PATH
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

biome ci --error-on-warnings
RUSTFLAGS=-Ctarget-feature=+simd128 \
    packaging/cargo-for.sh wasm32-unknown-unknown clippy --release -p valid-plan-wasm -- -D warnings
size=$(wc -c <target/wasm32-unknown-unknown/release/valid_plan_wasm.wasm)
echo "the module has $size bytes"
[ "$size" -lt 26000 ]

echo "--- core's own tests, on the simd128 kernels"
RUSTFLAGS=-Ctarget-feature=+simd128 \
    packaging/cargo-for.sh wasm32-unknown-unknown test -p valid-plan-core --test '*' \
    --config "target.wasm32-unknown-unknown.runner=['node', '$PWD/crates/wasm/tests/runner.mjs']"

# The tarball's name also checks that package.json has the workspace's version.
tarball=$PWD/target/dist/valid-plan-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml).tgz
cp examples/web/*.* crates/wasm/tests/*.* "$outside"
cd "$outside"
echo '{ "type": "module" }' >package.json
npm install --silent "$tarball"
tsc page.js --strict --allowJs --checkJs --noEmit --module nodenext --target es2022
tsc require.cts --strict --module node16 && node require.cjs
jest jest.test.cjs
node --test package.test.js groups.test.js page.test.js

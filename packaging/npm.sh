#!/bin/sh
# Builds target/dist/valid-plan-VERSION.tgz. Its types come from the comments in the source.
set -eu
stage=target/dist/npm
. packaging/rust.sh
need npm
(cd crates/wasm && npm ci --silent)

# These make the module an eighth smaller. Its loops are too short to gain from the compiler's tricks.
small='-Cno-vectorize-loops -Cllvm-args=-unroll-runtime=false -Clink-arg=--compress-relocations'
unset CARGO_ENCODED_RUSTFLAGS
RUSTFLAGS="-Ctarget-feature=+simd128 -Cstrip=symbols -Clink-arg=-zstack-size=65536 $small" \
    packaging/cargo-for.sh wasm32-unknown-unknown build --release -p valid-plan-wasm
rm -rf $stage target/dist/*.tgz && mkdir -p $stage
cp crates/wasm/js/*.js crates/wasm/package.json LICENSE LICENSE-THIRD-PARTY $stage
cp docs/javascript.md $stage/README.md
module=$(base64 <"$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/valid_plan_wasm.wasm" | tr -d '\n')
echo "export default \"$module\";" >$stage/module.js
tsc() {
    crates/wasm/node_modules/.bin/tsc $stage/*.js --strict --allowJs --checkJs --declaration \
        --target es2022 "$@"
}
tsc --module nodenext --emitDeclarationOnly
# The same source again, for `require`.
tsc --module commonjs --outDir $stage/commonjs
echo '{ "type": "commonjs" }' >$stage/commonjs/package.json
find $stage -name '*.d.ts' ! -name index.d.ts -delete
cd $stage && npm pkg delete devDependencies && npm pack --silent --pack-destination ..

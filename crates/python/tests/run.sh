#!/bin/sh
# Installs the package in each way that the docs offer, and tests it outside the checkout.
set -eu
export CHECKOUT="$PWD" PYTHONDONTWRITEBYTECODE=1
PATH=$PWD/target/venv/bin:$PATH
dist=$PWD/target/dist/python
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

rm -rf "$dist"
maturin build --release --quiet --locked -m crates/python/Cargo.toml --out "$dist"
if maturin build --quiet --config 'profile.release.panic="abort"' -m crates/python/Cargo.toml --out "$dist" 2>"$outside/log"; then
    echo "FAILED: maturin builds a wheel in which a panic ends Python" >&2 && exit 1
fi
grep -q 'a wheel needs panic' "$outside/log"
maturin sdist -m crates/python/Cargo.toml --out "$dist"
cd "$outside"

# The git URL gives the last commit. A source archive has none, so there it is said and left out.
set -- "$dist"/*.tar.gz
if git -C "$CHECKOUT" rev-parse -q --verify HEAD:crates/python >/dev/null; then
    set -- "$@" "git+file://$CHECKOUT#subdirectory=crates/python"
else
    echo "WARNING: not a git checkout, so installing from a git URL is NOT tested" >&2
fi
for source in "$@" "$dist"/*-abi3-*.whl; do
    echo "--- pip install $source"
    pip install --quiet --force-reinstall --no-cache-dir "$source"
    python -c 'from valid_plan import valid_plan as v; assert v("." * 81) and not v("1" * 81)'
done
pytest -q -p no:cacheprovider "$CHECKOUT/crates/python/tests"
mypy --strict "$CHECKOUT/crates/python/tests/test_hints.py"
python -m mypy.stubtest valid_plan._native

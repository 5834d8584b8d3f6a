#!/bin/sh
# Tests the package with no GIL: on python3.14t, or else on conda-forge's build of it.
set -eu
. packaging/permission.sh
export CHECKOUT="$PWD" PYTHONDONTWRITEBYTECODE=1
home=$PWD/target/free-threaded

if ! python=$(command -v python3.14t); then
    python=$home/conda/bin/python
    [ -x "$python" ] || may_install || refuse_to_install python3.14t
    if ! command -v micromamba >/dev/null; then
        echo "error: this test needs python3.14t, or micromamba to fetch it." >&2
        exit 1
    fi
    [ -x "$python" ] || micromamba create --quiet --yes --root-prefix "$home/root" \
        --prefix "$home/conda" --override-channels --channel conda-forge python-freethreading=3.14
fi
"$python" -c 'import sys; assert not sys._is_gil_enabled()'
"$python" -m venv "$home/venv"
"$home/venv/bin/pip" install --quiet --constraint tests/requirements.txt numpy pytest
"$home/venv/bin/pip" install --quiet --force-reinstall ./crates/python
cd crates/python/tests
# The docs' example needs pandas.
"$home/venv/bin/pytest" -q -p no:cacheprovider test_package.py test_threads.py -k 'not the_docs'

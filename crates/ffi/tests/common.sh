# shellcheck shell=sh disable=SC2034 # The scripts that source this use its variables.
tests=crates/ffi/tests
out=target/c-tests
flags="-O2 $WARNINGS -Iinclude -I$out"
check="$tests/check.c $tests/board.c"
exhaustive="$tests/exhaustive.c $tests/board.c"
mkdir -p $out
awk -f $tests/vectors.awk crates/core/tests/vectors.txt >$out/vectors.inc

step() { echo "--- $*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

# usage: exports NM [FLAG]... LIBRARY. Names with @ are MSVC's pooled constants.
exports() {
    "$@" -g | awk 'NF == 3 && $2 != "U" && $3 !~ /@/ { sub(/^_/, "", $3); print $3 }' | LC_ALL=C sort |
        diff crates/ffi/symbols.txt - || fail "exports differ from symbols.txt: $*"
}

# usage: slim NM ARCHIVE. It has our exports only, no panic path, and needs next to nothing.
slim() {
    exports "$1" "$2"
    "$1" -C "$2" >$out/symbols
    ! grep -iE 'panic|unwind|abort|_fail' $out/symbols || fail "$2 has a panic path"
    helpers='_?mem(set|cpy)|_*bzero|__aeabi_[a-z0-9]+|__[a-z]+[qhsd]i[34]|__do_(copy_data|clear_bss)'
    ! awk '$1 == "U" { print $2 }' $out/symbols | grep -vxE "$helpers" || fail "$2 needs the above"
}

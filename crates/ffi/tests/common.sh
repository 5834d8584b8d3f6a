# shellcheck shell=sh disable=SC2034 # The scripts that source this use its variables.
tests=tests/c
out=target/c-tests
unset MAKEFLAGS MFLAGS # Each `make` here stands for one that a user types.
flags="-O2 $WARNINGS -Iinclude -I$out"
check="$tests/check.c $tests/board.c"
exhaustive="$tests/exhaustive.c $tests/board.c"
mkdir -p $out
awk -f $tests/vectors.awk crates/core/tests/vectors.txt >$out/vectors.inc

step() { echo "--- $*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

# usage: passes COMMAND... It runs a test program, which says that it passed.
passes() {
    timeout 300 "$@" >"$out/output" 2>&1 || { cat "$out/output" && fail "$*"; }
    grep -a '\.c: passed' "$out/output" || { cat "$out/output" && fail "$*"; }
}

# usage: prints STATUS TEXT COMMAND... A STATUS of ! is any failure. Line breaks count as spaces.
prints() {
    status=0 wanted=$1 text=$2 && shift 2
    "$@" >"$out/output" 2>&1 || status=$?
    [ "$wanted" != ! ] || [ $status = 0 ] || status=!
    if [ $status != "$wanted" ] || ! { grep -qF -- "$text" "$out/output" || tr -s '\n ' ' ' <"$out/output" | grep -qF -- "$text"; }; then
        cat "$out/output" && fail "$* ($status): no '$text'"
    fi
}

# usage: without_rust COMMAND...
without_rust() (
    PATH=$(echo "$PATH" | tr : '\n' | while read -r folder; do
        [ -e "$folder/cargo" ] || [ -e "$folder/rustc" ] || printf '%s:' "$folder"
    done)
    "$@"
)

# usage: on_avr CHIP LIBRARY. The tests call every function, and so need more flash than an ATmega328P
# has. They keep to its 2 KB of RAM.
on_avr() {
    # shellcheck disable=SC2086 # Lists of flags and files are split on purpose.
    avr-gcc -mmcu=$1 -std=gnu99 $flags -Os -Wl,--gc-sections,--defsym=__stack=0x8ff $check "$2" -o $out/program
    passes simavr -m "$1" -f 16000000 $out/program
}

export WINEPREFIX="$PWD/target/wine" WINEDEBUG=-all

# usage: exports NM [FLAG]... LIBRARY. Names with @ are MSVC's pooled constants.
exports() {
    "$@" -g | awk 'NF == 3 && $2 != "U" && $3 !~ /@/ { sub(/^_/, "", $3); print $3 }' | LC_ALL=C sort |
        diff crates/ffi/symbols.txt - || fail "exports differ from symbols.txt: $*"
}

# usage: slim NM ARCHIVE. It has our exports only, no panic path, and needs next to nothing.
slim() {
    exports "$1" "$2"
    "$1" -C "$2" >$out/symbols
    # On 32-bit Arm Linux, the tables for backtraces name a routine of libgcc.
    ! grep -v __aeabi_unwind_cpp_pr $out/symbols | grep -iE 'panic|unwind|abort|_fail' || fail "$2 has a panic path"
    helpers='_?mem(set|cpy)|_*bzero|__aeabi_[a-z0-9_]+|__[a-z]+[qhsd]i[34]|__do_(copy_data|clear_bss)'
    helpers="$helpers|_GLOBAL_OFFSET_TABLE_|__stack_pointer" # The linker's own.
    ! awk '$1 == "U" { print $2 }' $out/symbols | grep -vxE "$helpers" || fail "$2 needs the above"
}

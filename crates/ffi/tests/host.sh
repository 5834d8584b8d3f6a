#!/bin/sh
# Tests the libraries as users get them, from C and C++. Run by `make test`.
# shellcheck disable=SC2086,SC2046 # Lists of flags and files are split on purpose.
set -eu
. crates/ffi/tests/common.sh
CC=${CC:-cc} CXX=${CXX:-c++}
run() { "$@" -o $out/program && $out/program; }

step "install, then move the installed copy"
rm -rf $out/staged $out/prefix
make -s install DESTDIR=$out/staged PREFIX=/opt/valid-plan
mv $out/staged/opt/valid-plan $out/prefix
lib=$out/prefix/lib archive=$out/prefix/lib/libvalid_plan.a

$out/prefix/bin/valid-plan --quiet examples/plans/valid.txt

step "the header as C99 and C++11"
$CC -std=c99 $flags -fsyntax-only -x c include/valid_plan.h
$CXX -std=c++11 $flags -fsyntax-only -x c++ include/valid_plan.h

step "the archive"
[ "$(ar t $archive | grep -v SYMDEF)" = valid_plan.o ] || fail "the archive holds other objects"
slim nm $archive
run $CC -std=c99 $flags $check $archive
run $CC -std=c99 $flags $exhaustive $archive
run $CC -std=c99 $flags -pthread $tests/threads.c $archive
run $CC $flags $tests/neighbours.c $archive -lm
echo '#[no_mangle] pub extern "C" fn other_rust(n: usize) -> usize { vec![1; n].iter().sum() }' |
    rustc --crate-type staticlib -o $out/libother.a -
for archives in "$archive $out/libother.a" "$out/libother.a $archive"; do
    run $CC $flags -DOTHER_RUST $tests/neighbours.c $archives -pthread -ldl -lm
done

if [ "$(uname -sm)" = "Linux x86_64" ]; then
    step "a program keeps its mark for the shadow stack"
    $CC $flags -fcf-protection -r -nostdlib $check $archive -o $out/marked.o
    prints 0 "x86 feature: SHSTK" readelf -n $out/marked.o
fi

step "the archive of a plain cargo build"
cargo build --quiet --locked --release
run $CC $flags $check target/release/libvalid_plan.a
$CC $flags $tests/neighbours.c target/release/libvalid_plan.a -lm -o $out/program # It links, at least.

step "the shared library"
if [ "$(uname)" = Darwin ]; then exports nm $lib/libvalid_plan.dylib; else
    exports nm -D $lib/libvalid_plan.so
    readelf -d $lib/libvalid_plan.so | grep -q 'SONAME.*\[libvalid_plan.so.1\]' || fail "no SONAME"
fi

for release in tests/releases/*; do
    step "a program from ${release##*/}, with its own header and with this one"
    for header in $release include; do
        for library in $archive "-L$lib -lvalid_plan -Wl,-rpath,$PWD/$lib"; do
            run $CC -std=c99 -I$header $flags $release/program.c $library
        done
        [ ! -f $release/program.cpp ] || run $CXX -std=c++20 -I$header $flags $release/program.cpp $archive
    done
done

step "the C++ header"
cxx="$CXX $flags -fno-exceptions -fno-rtti $tests/wrapper.cpp"
for standard in c++17 c++20; do run $cxx -std=$standard $archive; done
for wrong in 'vplan::valid(std::array<byte,80>{})' 'vplan::valid(std::array<int,81>{})' \
    'vplan::valid(&flat[0])' 'vplan::batch(nested)' 'vplan::conflicts(six)' 'wide.valid(flat)' \
    'cage.valid(std::array<int,9>{})' 'cage.valid(heap)' 'cage.valid(std::span(heap))' \
    'vplan::mapped<3>(map)' 'vplan::valid(std::span(heap))' 'vplan::valid(std::span(six))' \
    'vplan::batch(std::vector<std::span<byte,81>>{})' 'vplan::batch(plans,std::array<int,3>{})'; do
    $cxx -std=c++20 -fsyntax-only "-DWRONG=$wrong" 2>&1 | grep -qE 'failed.*a (plan|verdict) is' ||
        fail "$wrong compiles"
done

# usage: linked PROGRAM ON|OFF
linked() {
    shared=$(nm -u "$1" | grep -q valid_plan_conflicts && echo ON || echo OFF)
    [ "$shared" = "$2" ] || fail "$1: shared is $shared"
    "$1"
}

step "pkg-config, shared and static"
pc() { PKG_CONFIG_PATH=$lib/pkgconfig pkgconf "$@" valid_plan; }
$CC -I$out $(pc --cflags) $check $(pc --libs) "-Wl,-rpath,$PWD/$lib" -o $out/program
linked $out/program ON
$CC -I$out $(pc --cflags) $check "$(pc --variable=libdir)/libvalid_plan.a" -o $out/program
linked $out/program OFF
version=$(pc --modversion | awk -F. '{ print $1 * 65536 + $2 * 256 + $3 }')
grep -qx "#define VALID_PLAN_VERSION $version" include/valid_plan.h || fail "versions differ"

step "CMake, shared and static"
for shared in ON OFF; do
    rm -rf $out/consumer && cp -R tests/adoption/consumer $out && cp examples/cpp/garden.cpp $out/consumer
    cmake -S $out/consumer -B $out/consumer/build "-DCMAKE_PREFIX_PATH=$PWD/$out/prefix" \
        -Dvalid_plan_SHARED=$shared "-DCMAKE_CXX_FLAGS=$WARNINGS" >/dev/null
    cmake --build $out/consumer/build >/dev/null
    linked $out/consumer/build/consumer $shared >$out/output
    grep -qx 'plant 2 clashes at (2, 0)' $out/output || fail "garden.cpp"
done

step "the C examples"
sed -n '/^```c$/,/^}/p' README.md | sed 1d >$out/readme.c
prints 0 "invalid" run $CC -std=c99 $flags $out/readme.c $archive
valid=examples/plans/valid.txt repeat=examples/plans/repeat.txt
prints 0 "$valid: valid" target/examples/show_clashes $valid
prints 0 "(2, 0): plant 2 repeats in its bed" target/examples/show_clashes $repeat
awk 'FNR == NR { for (i = 0; i < 5000; i++) print; next } 1' $valid $repeat >$out/lines
prints 1 "line 5001: invalid" target/examples/check_lines $out/lines
prints 1 "5000 of 5001 plans are valid" target/examples/check_lines $out/lines
sed 's/.*/0001d2888928 &  7.1/' $out/lines >$out/rated
prints 1 "5000 of 5001 plans are valid" target/examples/check_lines $out/rated
prints 0 "No clash." target/examples/play_move "$(cat $valid)" 0 0 1
prints 1 "347       (5)" target/examples/play_move "$(cat $valid)" 2 0 2
prints 1 "[2]       78" target/examples/play_move "$(cat $valid)" 2 0 2
prints 2 "not 81 digits" target/examples/play_move 123 0 0 1
for damage in 's/.$//' 's/$/0/' 's/^./O/'; do
    sed "4500$damage" $out/lines >$out/damaged
    prints 2 "line 4500: " target/examples/check_lines $out/damaged
done
# usage: samurai ROW COLUMN. The board has plant 1 there, and at (8, 8), which two gardens share.
samurai() {
    awk -v at=$(($1 * 21 + $2)) 'BEGIN { for (i = 0; i < 441; i++) printf "%s%s", i == at || i == 176 ? 1 : ".", i % 21 == 20 ? "\n" : "" }' |
        target/examples/samurai
}
prints 1 "(8, 0): plant 1 repeats (8, 8): plant 1 repeats invalid" samurai 8 0
prints 1 "(14, 8): plant 1 repeats" samurai 14 8
prints 0 valid samurai 8 20
prints 2 "line 1 is not" target/examples/samurai <$valid

# shellcheck shell=sh
# Sourced by the tests that stand for an outside project. It lives in $app, away from the checkout.
. crates/ffi/tests/common.sh
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export VALID_PLAN="$PWD"
export NODE_PATH=/usr/share/nodejs # Debian's Emscripten needs this with any Node but Debian's.
app=$outside/app
mkdir "$app"
cat >"$app/main.c" <<'END'
#include <valid_plan.h>
int main(void) {
    static uint8_t plots[VALID_PLAN_PLOTS] = {0, 2, 0, 2}, flags[VALID_PLAN_PLOTS];
    return valid_plan(plots) || valid_plan_conflicts(plots, flags) != VALID_PLAN_ROW;
}
END

# The README's CMake lines, but for its add_executable.
# shellcheck disable=SC2034 # The scripts that source this use it.
subdirectory=$(grep -E '^(add_subdirectory|target_link_libraries)' README.md)

# usage: configure LINES [CMAKE ARGUMENT]... LINES link the library to `app`, and $before precedes it.
configure() {
    printf 'cmake_minimum_required(VERSION 3.16)\nproject(app C)\n%s\nadd_executable(app main.c)\n%s\n' \
        "${before-}" "$1" >"$app/CMakeLists.txt"
    shift && rm -rf "$app/build"
    ${wrapper-} cmake -S "$app" -B "$app/build" "$@"
}

# usage: chooses TRIPLE LINES [CMAKE ARGUMENT]...
chooses() {
    chosen=$1 && shift
    prints 0 "valid_plan: the target is $chosen -- " configure "$@"
}

# usage: builds TRIPLE LINES [CMAKE ARGUMENT]...
builds() {
    chooses "$@"
    prints 0 "Linking C executable" cmake --build "$app/build"
}

# usage: copy_checkout FOLDER. The copy is a clean Git repository of today's files.
copy_checkout() {
    mkdir "$1" && tar -c --exclude=./target --exclude=./.git --exclude=node_modules . | tar -xC "$1"
    git -C "$1" init -qb main && git -C "$1" add -A
    git -C "$1" -c user.name=test -c user.email=test@localhost commit -qm test
    git -C "$1" clean -qfdx
}

# shellcheck disable=SC2034
zip=$PWD/target/dist/valid-plan-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-prebuilt.zip

# usage: unpack_zip FOLDER. It then holds valid-plan/.
unpack_zip() { python3 -m zipfile -e "$zip" "$1"; }

# Each fenced snippet of the $pages has a name after its language, by which a test runs it.
mkdir "$outside/used"
# shellcheck disable=SC2086,SC2154 # The script that sources this sets the list.
snippet() {
    touch "$outside/used/$1"
    sed -n "/^\`\`\`[a-z]* $1\$/,/^\`\`\`\$/p" $pages | grep -v '^```' || fail "no snippet $1"
}

# usage: typed FOLDER SNIPPET
typed() {
    commands=$(snippet "$2")
    (cd "$1" && sh -ec "$commands")
}

# shellcheck disable=SC2086
every_snippet_has_run() {
    sed -n 's/^```\([a-z]\)/\1/p' $pages | while read -r language name; do
        [ -f "$outside/used/$name" ] || fail "a snippet has not run: $language $name"
    done
    [ $(($(cat $pages | grep -c '^```[a-z]') * 2)) = "$(cat $pages | grep -c '^```')" ] || fail "a snippet has no name"
}

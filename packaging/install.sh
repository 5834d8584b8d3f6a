#!/bin/sh
# usage: install.sh install|uninstall BUILT DESTDIR BINDIR LIBDIR INCLUDEDIR DOCDIR
#
# Installs whatever the folder BUILT holds for its target. Needs no Rust.
set -eu
action=$1 built=$2 staging=$3

# The shell leaves the ~ in `make PREFIX=~/.local` as it is.
absolute() {
    case $1 in
    \~/*) echo "$HOME/${1#??}" ;;
    /* | ?:*) echo "$1" ;;
    *) echo "$PWD/$1" ;;
    esac
}
place() { if [ -n "$staging" ]; then echo "$staging/$1"; else absolute "$1"; fi; }
bindir=$(place "$4") libdir=$(place "$5") includedir=$(place "$6") docdir=$(place "$7")
packages="pkgconfig/valid_plan.pc cmake/valid_plan/valid_plan-config.cmake cmake/valid_plan/valid_plan-config-version.cmake"

# usage: put MODE FOLDER SOURCE...
put() {
    mode=$1 folder=$2 && shift 2
    for source; do
        if [ "$action" = uninstall ]; then
            rm -f "$folder/${source##*/}"
        elif [ -L "$source" ]; then
            ln -sf "$(readlink "$source")" "$folder/${source##*/}"
        elif [ -e "$source" ]; then
            mkdir -p "$folder" && install -m "$mode" "$source" "$folder"
        fi
    done
}

put 644 "$docdir" LICENSE LICENSE-THIRD-PARTY "$built/LICENSE-COMMAND"
put 644 "$includedir" include/valid_plan.h include/valid_plan.hpp
put 644 "$libdir" "$built/libvalid_plan.a" "$built/valid_plan.dll.lib"
put 755 "$libdir" "$built/libvalid_plan.so.1" "$built/libvalid_plan.so" "$built/libvalid_plan.1.dylib" "$built/libvalid_plan.dylib"
put 755 "$bindir" "$built/valid-plan" "$built/valid-plan.exe" "$built/valid_plan.dll"

if [ "$action" = uninstall ]; then
    for file in $packages; do rm -f "$libdir/$file"; done
    rmdir "$libdir/cmake/valid_plan" "$docdir" 2>/dev/null || true # They may be gone, or hold other files.
    exit
fi

escaped() { sed 's/[&|\\]/\\&/g'; }

# usage: way FROM TO. It is escaped for sed. With such ways, the installed tree can be moved.
way() {
    mkdir -p "$2"
    from=$(cd "$1" && pwd -P)/ to=$(cd "$2" && pwd -P)/ up=
    while [ "${to#"$from"}" = "$to" ]; do from=${from%/*/}/ up=../$up; done
    echo "$up${to#"$from"}" | sed 's/^$/./; s|/$||' | escaped
}
read -r triple bits <"$built/target"
dll=$([ ! -e "$built/valid_plan.dll" ] || echo "$(way "$libdir" "$bindir")/valid_plan.dll")
link_flags=$(sed -n "s/^$triple //p" packaging/link-flags.txt)
core=$(echo "${triple%%-*}" | tr . _)
for file in $packages; do
    mkdir -p "$libdir/${file%/*}"
    sed -e "s|@VERSION@|$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)|" \
        -e "s|@POINTER_BYTES@|$((bits / 8))|" \
        -e "s|@INCLUDEDIR@|$(way "$libdir/.." "$includedir")|" -e "s|@DLL@|$dll|" \
        -e "s|@LIBDIR_NAME@|$(basename "$libdir" | escaped)|" -e "s|@CORE@|$core|" \
        -e "s|@LINK_FLAGS@|$link_flags|" "packaging/cmake/package/${file##*/}" >"$libdir/$file"
    chmod 644 "$libdir/$file"
done

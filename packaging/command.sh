#!/bin/sh
# usage: command.sh TRIPLE DIRECTORY
#
# Builds the command, and puts its dependencies' licences beside it.
# An empty TRIPLE is this machine's, for which CC and LDFLAGS say how to link.
set -eu
. packaging/rust.sh
triple=${1:-$host} directory=$2
if [ "$1" ]; then set --; else set -- ${LDFLAGS:+"-Clink-args=$LDFLAGS"}; fi
# rustc takes a program for its linker, and not a command such as `ccache gcc`.
case $triple:${CC-} in "$host":*" "* | *:) ;; "$host":*) set -- "$@" "-Clinker=$CC" ;; esac
packaging/cargo-for.sh "$triple" rustc --release -p valid-plan --bin valid-plan -- "$@"
case $triple in *-windows-*) command=valid-plan.exe ;; *) command=valid-plan ;; esac
mkdir -p "$directory" && cp "$CARGO_TARGET_DIR/$triple/release/$command" crates/cli/LICENSE-COMMAND "$directory"

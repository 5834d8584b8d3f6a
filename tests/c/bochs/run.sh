#!/bin/sh
# usage: run.sh [CC FLAG | C FILE | ARCHIVE]...
#
# Runs a freestanding C program on an emulated Ice Lake, for machines without AVX-512 (QEMU has
# none). It may use board.h. Code and data must fit in 256 KiB. Exits 0 if main returns 0.
# Needs Debian's bochs, bochs-term, bochsbios and vgabios.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
echo 'SECTIONS { . = 0x7c00; .all : { *(.boot) *(.text* .rodata* .data* .got*) }
    . = 0x100000; .bss : { *(.bss*) } /DISCARD/ : { *(.eh_frame* .note*) } }' >"$tmp/link.ld"
cc -O2 -ffreestanding -fno-stack-protector -static -nostdlib -T "$tmp/link.ld" \
    -Wl,--build-id=none,--no-warn-rwx-segments "$here/boot.S" "$here/board.c" "$@" -o "$tmp/program"
cd "$tmp"
objcopy -O binary program disk
truncate -s $((20 * 16 * 63 * 512)) disk
cat >bochsrc <<END
cpu: model=corei7_icelake_u, reset_on_triple_fault=0
megs: 32
ata0-master: type=disk, path=disk, cylinders=20, heads=16, spt=63
boot: disk
display_library: term
port_e9_hack: enabled=1
speaker: enabled=0
sound: driver=dummy
panic: action=fatal
log: log
END
echo c >commands
TERM=dumb timeout 600 bochs -q -f bochsrc -rc commands </dev/null >output 2>errors || true
sed -n '/^(0) .*jmpf/,$p' output | grep -av '^(0)'
grep -aqx 'main returned 0' output || { tail -n 5 log errors >&2 && exit 1; }

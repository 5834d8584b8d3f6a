#!/bin/sh
# usage: need.sh COMMAND...
#
# Makes sure that each COMMAND is on PATH, and fetches all that are not in one go.
#
# Self-contained programs are unpacked under target/tools, whose bin/ the Makefile puts on PATH.
# Compilers and runtimes work only from their usual place, so apt-get installs those. It
# may do so only for the test commands, which set MAY_INSTALL. What Debian lacks comes from
# conda-forge or from PyPI, also under target/tools.
# shellcheck disable=SC2086,SC2046 # Lists of commands and packages are split on purpose.
set -eu
. packaging/permission.sh
tools=$PWD/target/tools
PATH=$tools/bin:$PATH

present() {
    case $1 in
    python3) python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' ;;
    npm) command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ;;
    java) [ "$(java --version | sed -n '1s/^[a-z]* \([0-9]*\).*/\1/p')" -ge 22 ] ;;
    cargo-fmt | cargo-clippy | time) env "$1" --version ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# usage: origin COMMAND. Prints how it is fetched, and then its packages. For conda-forge, the
# command's path within the package comes between the two.
origin() {
    case $1 in
    cargo-fmt | cargo-clippy) echo rustup rustfmt clippy ;;
    shellcheck | simavr | pkgconf | time | qemu-system-arm) echo unpack "$1" ;;
    qemu-system-aarch64) echo unpack qemu-system-arm ;;
    cmake) echo unpack cmake cmake-data ;;
    qemu-system-riscv32) echo unpack qemu-system-misc ;;
    qemu-*) echo unpack qemu-user ;;
    wasm2wat) echo unpack wabt ;;
    ninja) echo unpack ninja-build ;;
    c++) echo install g++ ;;
    python3) echo install python3-venv ;;
    node | npm) echo install nodejs npm ;;
    bochs) echo install bochs bochs-term bochsbios vgabios ;;
    musl-gcc) echo install musl-tools ;;
    clang | clang++) echo install clang ;;
    wine) echo install wine wine64 ;;
    arduino-builder) echo install arduino-builder arduino-core-avr gcc-avr avr-libc ;;
    go) echo install golang-go ;;
    llvm-*) echo install llvm ;;
    arm-none-eabi-gcc) echo install gcc-arm-none-eabi libnewlib-arm-none-eabi ;;
    riscv64-unknown-elf-gcc) echo install gcc-riscv64-unknown-elf ;;
    avr-gcc) echo install gcc-avr avr-libc ;;
    aarch64-linux-gnu-gcc) echo install gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    s390x-linux-gnu-gcc) echo install gcc-s390x-linux-gnu libc6-dev-s390x-cross ;;
    arm-linux-gnueabi-gcc) echo install gcc-arm-linux-gnueabi libc6-dev-armel-cross ;;
    arm-linux-gnueabihf-gcc) echo install gcc-arm-linux-gnueabihf libc6-dev-armhf-cross ;;
    i686-linux-gnu-gcc) echo install gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    riscv64-linux-gnu-gcc) echo install gcc-riscv64-linux-gnu libc6-dev-riscv64-cross ;;
    xtensa-lx106-elf-*) echo install gcc-xtensa-lx106 ;;
    x86_64-w64-mingw32-gcc) echo install gcc-mingw-w64-x86-64-win32 ;;
    emcc | emcmake) echo install emscripten ;;
    mcs | mono) echo install mono-mcs ;;
    actionlint) echo conda bin/actionlint actionlint ;;
    dotnet) echo conda lib/dotnet/dotnet dotnet-sdk ;;
    java) echo conda lib/jvm/bin/java 'openjdk>=22' ;;
    python3.14t) echo conda bin/python3.14t python-freethreading=3.14 ;;
    rustc-*) echo conda bin/rustc --no-deps "rust=${1#*-}" "rust-std-$(rustc --print host-tuple)=${1#*-}" ;;
    conan) echo pip 'conan>=2,<3' ;;
    *) echo install "$1" ;;
    esac
}

# usage: packages COMMAND...
packages() { for each; do origin "$each" | cut -d' ' -f2-; done; }

# Each fetch_ function takes all the commands that are fetched in its way.

fetch_rustup() {
    echo "note: changing your Rust toolchain: rustup component add rustfmt clippy" >&2
    rustup component add rustfmt clippy
}

fetch_install() {
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get -qq update
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-remove --no-install-recommends $(packages "$@") >/dev/null
}

apt_here() {
    apt-get -qq -o "Dir::State::Lists=$tools/lists" -o "Dir::Cache=$tools/cache" \
        -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)" --no-install-recommends "$@"
}

fetch_unpack() {
    mkdir -p "$tools/debs" "$tools/cache" "$tools/lists/partial"
    apt_here update
    wanted=$(packages "$@")
    (cd "$tools/debs" && apt_here download $wanted $(apt_here -s install $wanted | awk '/^Inst/ { print $2 }'))
    for deb in "$tools"/debs/*.deb; do dpkg -x "$deb" "$tools" && rm "$deb"; done
    libraries=$(printf '%s:' "$tools"/usr/lib "$tools"/usr/lib/*-linux-gnu "$tools"/lib/*-linux-gnu)
    for command; do
        printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
            "${libraries%:}" "$tools/usr/bin/$command" >"$tools/bin/$command"
        chmod +x "$tools/bin/$command"
    done
}

fetch_conda() {
    for command; do
        set -- $(packages "$command")
        path=$1 && shift
        micromamba create -qy -p "$tools/$command" -c conda-forge "$@" >&2
        ln -sf "$tools/$command/$path" "$tools/bin/$command"
    done
}

fetch_pip() {
    for command; do
        python3 -m venv "$tools/$command"
        "$tools/$command/bin/pip" install --quiet $(packages "$command")
        ln -sf "$tools/$command/bin/$command" "$tools/bin"
    done
}

missing=$(for command; do present "$command" || echo "$command"; done | xargs)
[ -n "$missing" ] || exit 0
may_install || refuse_to_install "$missing"
mkdir -p "$tools/bin"
# Installing comes before unpacking, which leaves out the libraries that the system has.
for way in rustup:rustup install:apt-get unpack:apt-get conda:micromamba pip:python3; do
    how=${way%:*} fetcher=${way#*:}
    commands=$(for command in $missing; do origin "$command" | sed -n "s/^$how .*/$command/p"; done | xargs)
    [ -n "$commands" ] || continue
    if ! present $fetcher || [ "$how:${MAY_INSTALL-}" = install: ]; then
        echo "error: missing: $commands. Please install it ($fetcher calls it:" $(packages $commands)")." >&2
        exit 1
    fi
    echo "missing, and about to be fetched with $fetcher: $commands" >&2
    "fetch_$how" $commands
done
for command in $missing; do
    present "$command" && continue
    echo "error: $command is still missing, or too old (Python 3.11, Node 20, Java 22)." >&2
    exit 1
done

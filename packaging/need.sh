#!/bin/sh
# Makes sure that each COMMAND is on PATH, and fetches it where it is not.
#
# Self-contained programs are unpacked under target/tools, whose bin/ the Makefile puts on PATH.
# Compilers and runtimes work only from their usual place, so apt-get installs those. It
# may do so only for the test commands, which set MAY_INSTALL. What Debian lacks comes from
# conda-forge, also under target/tools.
set -eu
. packaging/permission.sh
tools=$PWD/target/tools
PATH=$tools/bin:$PATH

install_packages() {
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get -qq update
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-remove --no-install-recommends "$@" >/dev/null
}

apt_here() {
    apt-get -qq -o "Dir::State::Lists=$tools/lists" -o "Dir::Cache=$tools/cache" \
        -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)" --no-install-recommends "$@"
}

unpack_packages() {
    mkdir -p "$tools/bin" "$tools/debs" "$tools/cache" "$tools/lists/partial"
    apt_here update
    # shellcheck disable=SC2046 # One word for each package.
    (cd "$tools/debs" && apt_here download "$@" $(apt_here -s install "$@" | awk '/^Inst/ { print $2 }'))
    for deb in "$tools"/debs/*.deb; do dpkg -x "$deb" "$tools" && rm "$deb"; done
    libraries=$(printf '%s:' "$tools"/usr/lib "$tools"/usr/lib/*-linux-gnu "$tools"/lib/*-linux-gnu)
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
        "${libraries%:}" "$tools/usr/bin/$command" >"$tools/bin/$command"
    chmod +x "$tools/bin/$command"
}

# usage: conda_package PACKAGE FOLDER, where FOLDER holds the command within the package.
conda_package() {
    micromamba create -qy -p "$tools/$command" -c conda-forge "$1" >&2
    mkdir -p "$tools/bin"
    ln -sf "$tools/$command/$2/$command" "$tools/bin"
}

present() {
    case $1 in
    python3) python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' ;;
    npm) command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ;;
    java) [ "$(java --version | sed -n '1s/^[a-z]* \([0-9]*\).*/\1/p')" -ge 22 ] ;;
    cargo-fmt | cargo-clippy | time) env "$1" --version ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

for command; do
    present "$command" && continue
    may_install || refuse_to_install "$command"
    case $command in
    cargo-fmt | cargo-clippy)
        echo "note: changing your Rust toolchain: rustup component add rustfmt clippy" >&2
        rustup component add rustfmt clippy && continue
        echo "error: $command is missing. Please install rustfmt and clippy." >&2
        exit 1
        ;;
    shellcheck | simavr | pkgconf | time) set -- unpack "$command" ;;
    cmake) set -- unpack cmake cmake-data ;;
    qemu-system-arm) set -- unpack qemu-system-arm ;;
    qemu-system-riscv32) set -- unpack qemu-system-misc ;;
    qemu-*) set -- unpack qemu-user ;;
    c++) set -- install g++ ;;
    python3) set -- install python3-venv ;;
    npm) set -- install nodejs npm ;;
    bochs) set -- install bochs bochs-term bochsbios vgabios ;;
    musl-gcc) set -- install musl-tools ;;
    clang | clang++) set -- install clang ;;
    wine) set -- install wine wine64 ;;
    arduino-builder) set -- install arduino-builder arduino-core-avr gcc-avr avr-libc ;;
    wasm2wat) set -- unpack wabt ;;
    ninja) set -- unpack ninja-build ;;
    go) set -- install golang-go ;;
    llvm-*) set -- install llvm ;;
    arm-none-eabi-gcc) set -- install gcc-arm-none-eabi libnewlib-arm-none-eabi ;;
    riscv64-unknown-elf-gcc) set -- install gcc-riscv64-unknown-elf ;;
    avr-gcc) set -- install gcc-avr avr-libc ;;
    aarch64-linux-gnu-gcc) set -- install gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    s390x-linux-gnu-gcc) set -- install gcc-s390x-linux-gnu libc6-dev-s390x-cross ;;
    arm-linux-gnueabi-gcc) set -- install gcc-arm-linux-gnueabi libc6-dev-armel-cross ;;
    arm-linux-gnueabihf-gcc) set -- install gcc-arm-linux-gnueabihf libc6-dev-armhf-cross ;;
    i686-linux-gnu-gcc) set -- install gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    riscv64-linux-gnu-gcc) set -- install gcc-riscv64-linux-gnu libc6-dev-riscv64-cross ;;
    xtensa-lx106-elf-*) set -- install gcc-xtensa-lx106 ;;
    emcc | emcmake) set -- install emscripten ;;
    mcs | mono) set -- install mono-mcs ;;
    dotnet) set -- conda dotnet-sdk lib/dotnet ;;
    java) set -- conda 'openjdk>=22' lib/jvm/bin ;;
    x86_64-w64-mingw32-gcc) set -- install gcc-mingw-w64-x86-64-win32 ;;
    *) set -- install "$command" ;;
    esac
    how=$1 && shift
    case $how in
    conda) fetcher=micromamba name="conda-forge calls it: $1" ;;
    *) fetcher=apt-get name="Debian calls it: $*" ;;
    esac
    if ! present $fetcher || [ "$how:${MAY_INSTALL-}" = install: ]; then
        echo "error: $command is missing. Please install it ($name)." >&2
        exit 1
    fi
    echo "$command is missing: about to $how $*" >&2
    case $how in
    unpack) unpack_packages "$@" ;;
    install) install_packages "$@" ;;
    conda) conda_package "$@" ;;
    esac
    if ! present "$command"; then
        echo "error: $command is still missing, or too old (Python 3.11, Node 20, Java 22)." >&2
        exit 1
    fi
done

#!/bin/sh
# usage: toolchains.sh TOOL...
#
# Makes sure that each TOOL is there, and fetches all that are not in one go. No other script installs
# anything. `make toolchains` runs this one, and VALID_PLAN_NO_INSTALL=1 makes it only check.
#
# Self-contained programs are unpacked under target/tools, whose bin/ the Makefile puts on PATH.
# Compilers and runtimes work only from their usual place, so apt-get installs those. What Debian
# lacks comes from conda-forge, PyPI or Cargo, also under target/tools.
#
# A TOOL is a command, or `rust-targets` for what builds each target of targets.ini.
# shellcheck disable=SC2086,SC2046 # Lists of commands and packages are split on purpose.
set -eu
. packaging/rust.sh
tools=$PWD/target/tools
PATH=$tools/bin:$PATH

present() {
    case $1 in
    python3) python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' ;;
    npm) command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ;;
    java) [ "$(java --version | sed -n '1s/^[a-z]* \([0-9]*\).*/\1/p')" -ge 22 ] ;;
    cargo-fmt | cargo-clippy | time) env "$1" --version ;;
    rust-targets) has_source && [ -e "$tools/targets-of-$release" ] ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# usage: origin COMMAND. Prints how it is fetched, and then its packages. For conda-forge, the
# command's path within the package comes between the two.
origin() {
    case $1 in
    cargo-fmt | cargo-clippy) echo rustup rustfmt clippy ;;
    rust-targets) echo targets rust-src ;;
    shellcheck | simavr | pkgconf | time) echo unpack "$1" ;;
    qemu-system-arm | qemu-system-aarch64) echo unpack qemu-system-arm ;;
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
    clang++) echo install clang ;;
    wine) echo install wine wine64 ;;
    arduino-builder) echo install arduino-builder arduino-core-avr gcc-avr avr-libc ;;
    go) echo install golang-go ;;
    llvm-*) echo install llvm ;;
    arm-none-eabi-gcc) echo install gcc-arm-none-eabi libnewlib-arm-none-eabi ;;
    avr-gcc) echo install gcc-avr avr-libc ;;
    aarch64-linux-gnu-gcc) echo install gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    arm-linux-gnueabi-gcc) echo install gcc-arm-linux-gnueabi libc6-dev-armel-cross ;;
    arm-linux-gnueabihf-gcc) echo install gcc-arm-linux-gnueabihf libc6-dev-armhf-cross ;;
    i686-linux-gnu-gcc) echo install gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    *-linux-gnu-gcc) echo install "gcc-${1%-gcc}" "libc6-dev-${1%%-*}-cross" ;;
    riscv64-unknown-elf-gcc) echo install gcc-riscv64-unknown-elf ;;
    xtensa-lx106-elf-*) echo install gcc-xtensa-lx106 ;;
    x86_64-w64-mingw32-gcc) echo install gcc-mingw-w64-x86-64-win32 ;;
    emcc | emcmake) echo install emscripten ;;
    mcs | mono) echo install mono-mcs ;;
    actionlint) echo conda bin/actionlint actionlint ;;
    dotnet) echo conda lib/dotnet/dotnet dotnet-sdk ;;
    java) echo conda lib/jvm/bin/java 'openjdk>=22' ;;
    python3.14t) echo conda bin/python3.14t python-freethreading=3.14 ;;
    pkg-config-0.29) echo conda bin/pkg-config pkg-config=0.29 ;;
    rustc-*) echo conda bin/rustc --no-deps "rust=${1#*-}" "rust-src=${1#*-}" "rust-std-$host=${1#*-}" ;;
    meson-1.13) echo pip 'meson==1.13.*' ;;
    conan) echo pip 'conan>=2,<3' ;;
    maturin) echo pip "$(grep maturin tests/requirements.txt)" ;;
    cargo-about) echo cargo cargo-about@0.8.4 ;;
    *) echo install "$1" ;;
    esac
}

# usage: packages COMMAND...
packages() { for each; do origin "$each" | cut -d' ' -f2-; done; }

# Each fetch_ function takes all the commands that are fetched in its way.

fetch_rustup() { rustup component add rustfmt clippy; }

fetch_cargo() { cargo install --locked --root "$tools" $(packages "$@"); }

# rustup is asked only for a Rust of its own. A target that it cannot add is built from Rust's source.
fetch_targets() {
    if [ "$(rustup which rustc 2>/dev/null)" = "$sysroot/bin/rustc" ]; then
        for triple in $(rustup target list | grep -Fx "$(all_targets)"); do rustup target add $triple || true; done
        rustup component add rust-src || true
    fi
    has_source || micromamba create -qy -p "$tools/rust-src" -c conda-forge --no-deps "rust-src=$release"
    has_source || cp -R "$tools/rust-src/lib/rustlib/src" "$sysroot/lib/rustlib"
    touch "$tools/targets-of-$release"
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
        ln -sf "$tools/$command/bin/${command%-*}" "$tools/bin/$command"
    done
}

missing=$(for command; do present "$command" || echo "$command"; done | xargs)
[ -n "$missing" ] || exit 0
[ "${VALID_PLAN_NO_INSTALL:-0}" = 0 ] || fail "VALID_PLAN_NO_INSTALL forbids installing what is missing: $missing."
mkdir -p "$tools/bin"
# Installing comes before unpacking, which leaves out the libraries that the system has.
for way in rustup:rustup install:apt-get unpack:apt-get conda:micromamba pip:python3 cargo:cargo targets:rustc; do
    how=${way%:*} fetcher=${way#*:}
    commands=$(for command in $missing; do origin "$command" | sed -n "s/^$how .*/$command/p"; done | xargs)
    [ -n "$commands" ] || continue
    present $fetcher || fail "missing: $commands. Please install it ($fetcher calls it:" $(packages $commands)")."
    echo "missing, and about to be installed: $commands" >&2
    "fetch_$how" $commands
done
for command in $missing; do
    present "$command" || fail "$command is still missing, or too old (Python 3.11, Node 20, Java 22)."
done

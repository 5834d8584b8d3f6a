"""`make install`, and the CMake package that it installs."""

from pathlib import Path

import pytest

from support.builds import HOST, host_archive, installed, lend_cache
from support.cmake import project
from support.docs import snippet
from support.shell import ROOT, RUSTLESS_PATH, refusal, sh

pytestmark = pytest.mark.tools("cmake pkgconf clang++ avr-gcc")
PKG_CONFIG = "$(pkgconf --cflags --libs valid_plan)"
AVR = "-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=avr-gcc -DCMAKE_C_FLAGS=-mmcu=atmega328p"


def find_package(request="", prefix=None, then=""):
    """The command that configures a project which makes this request."""
    start = "cmake_minimum_required(VERSION 3.19)\nproject(app NONE)"
    Path("CMakeLists.txt").write_text(f"{start}\nfind_package(valid_plan {request})\n{then}")
    return f"rm -rf build && cmake -B build -DCMAKE_PREFIX_PATH={prefix or installed()}"


def test_other_folders_with_no_rust_as_under_sudo():
    host_archive()
    make = "make -C $VALID_PLAN prefix=$PWD/p libdir=$PWD/p/lib/deep/er includedir=$PWD/p/headers"
    sh(f"{make} install && cp -R p moved && {make} uninstall", PATH=RUSTLESS_PATH)
    assert Path("moved/bin/valid-plan").exists() and sh("find p ! -type d") == ""
    lib = "moved/lib/deep/er"
    sh(f"cc main.c {PKG_CONFIG} -Wl,-rpath,{lib} && ./a.out", PKG_CONFIG_PATH=f"{lib}/pkgconfig")
    project(snippet("linking.md:package"))
    sh(f"cmake -B build -Dvalid_plan_DIR=$PWD/{lib}/cmake/valid_plan && cmake --build build")


@pytest.mark.parametrize(
    "wanted", ["", "0.1", "1.0", "1.0...<2", "0.1...9", "OPTIONAL_COMPONENTS gui"]
)
def test_the_package_accepts(wanted):
    sh(find_package(f"{wanted} REQUIRED"))


@pytest.mark.parametrize("version", ["2.0", "0.1...<1.0", "0.1...0.9", "0.1 EXACT"])
def test_the_package_refuses(version):
    assert "requested version" in refusal(find_package(f"{version} REQUIRED"))


def test_the_package_refuses_components_and_other_pointers():
    assert "no components" in refusal(find_package("REQUIRED COMPONENTS gui"))
    assert "8-byte pointers" in refusal(find_package("REQUIRED") + " -DCMAKE_SIZEOF_VOID_P=4")


def test_the_package_names_the_soname():
    then = 'get_target_property(name valid_plan::valid_plan IMPORTED_SONAME)\nmessage("=${name}=")'
    assert "=libvalid_plan.so.1=" in sh(find_package(then=then) + " -Dvalid_plan_SHARED=ON")


def test_the_package_survives_the_move_that_vcpkg_makes():
    """vcpkg_cmake_config_fixup moves the package to share/, and rewrites a line of this form."""
    sh(f"cp -R {installed()} prefix && mv prefix/lib/cmake/valid_plan prefix/share")
    config = Path("prefix/share/valid_plan/valid_plan-config.cmake")
    line = 'get_filename_component(PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/%s" ABSOLUTE)'
    config.write_text(config.read_text().replace(line % "../../../", line % "../../"))
    project(
        snippet("linking.md:package") + 'message("=${PACKAGE_PREFIX_DIR}=")',
        before="set(PACKAGE_PREFIX_DIR theirs)",
    )
    assert "=theirs=" in sh("cmake -B build -DCMAKE_PREFIX_PATH=$PWD/prefix")
    sh("cmake --build build && build/app")


def test_a_compiler_whose_default_is_cpp14():
    sh("cp $VALID_PLAN/tests/adoption/consumer/* $VALID_PLAN/examples/cpp/garden.cpp .")
    assert "needs C++17" in refusal("clang++ -std=c++14 $FLAGS -fsyntax-only garden.cpp")
    sh(f"cmake -B build -DCMAKE_PREFIX_PATH={installed()} -DCMAKE_CXX_STANDARD=14", CXX="clang++")
    assert "plant 2 clashes at (2, 0)" in sh("cmake --build build && build/consumer")


def test_another_target():
    sh("make -C $VALID_PLAN install TARGET=thumbv6m-none-eabi PREFIX=$PWD/prefix")
    assert " ARM\n" in sh("readelf -h prefix/lib/libvalid_plan.a")
    assert sh("find prefix -type f -name '*.so*' -o -path '*/bin/*'") == ""
    configure = find_package("REQUIRED", "$PWD/prefix")
    sh(f"{configure} -DCMAKE_SIZEOF_VOID_P=4")
    assert "_thumbv6m " in sh(f"echo {PKG_CONFIG}", PKG_CONFIG_PATH="prefix/lib/pkgconfig")
    assert "no SHARED library" in refusal(f"{configure} -Dvalid_plan_SHARED=ON")


@pytest.mark.parametrize("installer", ["make", "cmake"])
def test_an_install_fits_an_atmega328p_with_no_flag_from_the_user(installer):
    if installer == "make":
        sh("make -C $VALID_PLAN install TARGET=avr-none PREFIX=$PWD/prefix")
    else:
        lend_cache("avr-none", "library/cargo")
        sh(f"cmake -S $VALID_PLAN -B library {AVR} -DCMAKE_INSTALL_PREFIX=$PWD/prefix")
        sh("cmake --build library --target install")
    project(snippet("linking.md:package"))
    sh(f"cmake -B build {AVR} -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build build")
    sh(f"avr-gcc -mmcu=atmega328p main.c {PKG_CONFIG}", PKG_CONFIG_PATH="prefix/lib/pkgconfig")


@pytest.mark.parametrize("triple", [HOST, "avr-none"])
def test_both_installers_write_the_same(triple):
    target = "" if triple == HOST else f"TARGET={triple}"
    chip = "" if triple == HOST else AVR
    host_archive()
    sh(f"make -C $VALID_PLAN install {target} PREFIX=$PWD/by-make")
    lend_cache(triple, "build/cargo")
    sh(f"cmake -S $VALID_PLAN -B build {chip} -DCMAKE_INSTALL_LIBDIR=lib && cmake --build build")
    sh("cmake --install build --prefix $PWD/by-cmake")
    only_by_make = "-x bin -x '*.so' -x '*.so.1' -x LICENSE-COMMAND"
    # Each has its own archiver.
    sh("for lib in by-*/lib; do (cd $lib && ar x libvalid_plan.a && rm libvalid_plan.a); done")
    sh(f"diff -r {only_by_make} by-make by-cmake")


def test_the_commands_licences_are_installed_and_name_each_of_its_crates():
    listed = (installed() / "share/doc/valid_plan/LICENSE-COMMAND").read_text()
    tree = "cargo tree -q --locked -p valid-plan --edges normal --prefix none --target"
    for triple in HOST, "x86_64-pc-windows-gnu":
        crates = {line.split()[0] for line in sh(f"{tree} {triple}", cwd=ROOT).splitlines()}
        assert not [name for name in crates if f"crate: {name}\n" not in listed], (
            "run make licences"
        )


@pytest.mark.tools("pkg-config-0.29")
def test_every_path_for_pkg_config_follows_its_prefix():
    """vcpkg rewrites only that variable. pkg-config 0.29 needs it set if there is a sysroot."""
    sh(f"mkdir sysroot && cp -R {installed()} sysroot/opt")
    settings = {"PKG_CONFIG_SYSROOT_DIR": "sysroot", "PKG_CONFIG_PATH": "sysroot/opt/lib/pkgconfig"}
    ask = "$CARGO_TARGET_DIR/tools/pkg-config-0.29/bin/pkg-config --define-variable=prefix=/opt"
    flags = sh(f"{ask} --cflags --libs valid_plan", **settings).split()
    assert {"-Isysroot/opt/include", "-Lsysroot/opt/lib"} <= set(flags)

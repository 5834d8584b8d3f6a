"""CMakeLists.txt as other projects use it, from a checkout and from the zip."""

from pathlib import Path

import pytest

from support.builds import HOST, TARGETS, copy_checkout, prebuilt
from support.cmake import NO_LINKING, SUBDIRECTORY, builds, chooses, project
from support.docs import README_PROGRAM
from support.shell import ROOT, refusal, sh

pytestmark = pytest.mark.tools(
    "cmake ninja pkgconf clang c++ arm-none-eabi-gcc riscv64-unknown-elf-gcc avr-gcc"
    " aarch64-linux-gnu-gcc arm-linux-gnueabi-gcc i686-linux-gnu-gcc"
)
each_source = pytest.mark.parametrize("source", ["checkout", "zip"])
REFUSALS = {
    "aarch64-linux-gnu-gcc -U__linux__": "This operating system",
    "clang --target=powerpc64le-linux-gnu": "This CPU",
    "arm-none-eabi-gcc": "They need -mcpu",
    "arm-none-eabi-gcc -mcpu=cortex-r5": "Cortex-A or Cortex-R",
    "arm-none-eabi-gcc -mcpu=cortex-m3 -mbig-endian": "big-endian",
    "arm-linux-gnueabi-gcc": "older than ARMv6",
    "i686-linux-gnu-gcc -march=i486": "older than the i686",
    "cc -m32 -mgeneral-regs-only": "uses SSE2",
    "cc -mx32": "32-bit pointers",
    "riscv64-unknown-elf-gcc": "64-bit RISC-V",
    "riscv64-unknown-elf-gcc -march=rv32imafdc -mabi=ilp32d": "ABI ilp32d",
    "avr-gcc -mmcu=attiny85": "avr5 core",
    "clang --target=riscv64-linux-android": "abiFilters",
}


def library(source, triple):
    return ROOT if source == "checkout" else prebuilt(triple)


@each_source
@pytest.mark.tools("arm-linux-gnueabihf-gcc qemu-arm")
def test_readme_program_on_32_bit_arm_linux(source):
    triple = "armv7-unknown-linux-gnueabihf"
    project(library=library(source, triple))
    Path("main.c").write_text(README_PROGRAM)
    builds(triple, "-DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc")
    assert sh("qemu-arm -L /usr/arm-linux-gnueabihf build/app") == "invalid\n"


@each_source
@pytest.mark.tools("emcmake node")
def test_readme_program_under_emscripten(source):
    project(library=library(source, "wasm32-unknown-unknown"))
    Path("main.c").write_text(README_PROGRAM)
    builds("wasm32-unknown-unknown", cmake="emcmake cmake")
    assert sh("node --no-experimental-fetch build/app.js") == "invalid\n"


@pytest.mark.tools("xtensa-lx106-elf-gcc qemu-xtensa")
def test_an_esp8266_from_a_checkout():
    triple, board = "xtensa-esp8266-none-elf", "tests/c/xtensa.c examples/firmware/memory.c"
    sources = " ".join(f"{ROOT}/{file}" for file in board.split())
    project(f"{SUBDIRECTORY}\ntarget_sources(app PRIVATE {sources})", ROOT)
    builds(triple, "-DCMAKE_SYSTEM_NAME=Generic", CC=TARGETS[triple]["cc"])
    sh(f"{TARGETS[triple]['run']} build/app")


def test_an_unknown_system_takes_the_host_of_rustc():
    project(library=ROOT)
    builds(HOST, "-DCMAKE_C_FLAGS=-U__linux__")
    sh("build/app")


@pytest.mark.parametrize("command", REFUSALS)
def test_a_refusal_names_its_cause(command):
    project(library=ROOT)
    compiler, _, flags = command.partition(" ")
    assert REFUSALS[command] in refusal(f"cmake -B build {NO_LINKING}", CC=compiler, CFLAGS=flags)


def test_the_zip_refuses_what_it_has_no_archive_for():
    project(library=prebuilt(HOST))
    assert "This operating system" in refusal("cmake -B unknown -DCMAKE_C_FLAGS=-U__linux__")
    assert "no archive for sparc" in refusal("cmake -B sparc -Dvalid_plan_TARGET=sparc")


@pytest.mark.parametrize(
    ("flag", "triple"), [("-nostdinc", HOST), ("-m32", "i686-unknown-linux-gnu")]
)
def test_the_probe_with(flag, triple):
    project(library=ROOT)
    chooses(triple, f"-DCMAKE_C_FLAGS={flag} {NO_LINKING}")


@pytest.mark.parametrize(
    ("compiler", "c", "cpp", "triple"),
    [
        ("", "", "-mgeneral-regs-only", "x86_64-unknown-none"),
        ("", "-mgeneral-regs-only", "", "x86_64-unknown-none"),
        ("avr-", "", "-mmcu=atmega16", "avr-none"),
        ("avr-", "-mmcu=atmega2561", "", "avr6-none"),
        ("arm-none-eabi-", "-mcpu=cortex-m4", "-mcpu=cortex-m0plus", "thumbv6m-none-eabi"),
        ("arm-none-eabi-", "-mcpu=cortex-m23", "-mcpu=cortex-m3", "thumbv6m-none-eabi"),
    ],
)
def test_the_target_suits_both_languages(compiler, c, cpp, triple):
    project(library=ROOT, before="enable_language(CXX)")
    tools = {"CC": f"{compiler}gcc", "CXX": f"{compiler}g++", "CFLAGS": c, "CXXFLAGS": cpp}
    chooses(triple, f"-DCMAKE_SYSTEM_NAME=Generic {NO_LINKING}", **tools)


@pytest.mark.parametrize(
    ("cpp", "cause"), [("-m32", "those of C++ for i686"), ("-mx32", "32-bit pointers")]
)
def test_it_stops_if_no_target_suits_both_languages(cpp, cause):
    project(library=ROOT, before="enable_language(CXX)")
    assert cause in refusal(f"cmake -B build {NO_LINKING}", CXXFLAGS=cpp)


def test_the_probe_with_lto():
    project(library=prebuilt("aarch64-unknown-linux-gnu"))
    builds("aarch64-unknown-linux-gnu", CC="aarch64-linux-gnu-gcc", CFLAGS="-flto")


@pytest.mark.parametrize("override", ["", "thumbv6m-none-eabi"])
def test_the_probe_with_generator_expressions(override):
    before = """add_library(flags INTERFACE)
        set_target_properties(flags PROPERTIES WARNINGS -Wall)
        add_compile_options($<TARGET_PROPERTY:flags,WARNINGS> $<$<CONFIG:Debug>:-O0>)
        add_compile_options("$<$<BOOL:$<TARGET_PROPERTY:NAME>>:-Wextra;-g>" "SHELL:-D A -mthumb")
        add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Os;-mcpu=cortex-m3>")
        add_link_options(-mcpu=cortex-m3 -mthumb)"""
    triple = override or "thumbv7m-none-eabi"
    project(library=prebuilt(triple), before=before)
    arguments = f"-DCMAKE_SYSTEM_NAME=Generic -Dvalid_plan_TARGET={override}"
    builds(triple, arguments, CC="arm-none-eabi-gcc", CFLAGS="--specs=nosys.specs")


def test_a_second_add_subdirectory_in_a_project_of_cpp14():
    lines = f"""{SUBDIRECTORY}
        add_subdirectory(valid-plan again)
        add_executable(garden {ROOT}/examples/cpp/garden.cpp)
        target_link_libraries(garden PRIVATE valid_plan::hpp)"""
    project(lines, prebuilt(HOST), before="enable_language(CXX)\nset(CMAKE_CXX_STANDARD 14)")
    builds(HOST)


@each_source
def test_a_consumers_own_export_is_used_downstream(source):
    Path("game.c").write_text("#include <valid_plan.h>\nint game(void) { return valid_plan(0); }\n")
    Path("game-config.cmake").write_text("""include(CMakeFindDependencyMacro)
        find_dependency(valid_plan 1.1)
        include(${CMAKE_CURRENT_LIST_DIR}/game.cmake)""")
    lines = f"""{SUBDIRECTORY}
        add_library(game STATIC game.c)
        target_link_libraries(game PUBLIC valid_plan::valid_plan)
        install(TARGETS game EXPORT game)
        install(EXPORT game NAMESPACE game:: DESTINATION lib/cmake/game)
        install(FILES game-config.cmake DESTINATION lib/cmake/game)"""
    project(lines, library(source, HOST))
    builds(HOST)
    sh("cmake --install build --prefix $PWD/prefix && mv prefix moved && rm valid-plan")
    project("find_package(game REQUIRED)\ntarget_link_libraries(app PRIVATE game::game)")
    sh("cmake -B build -DCMAKE_PREFIX_PATH=$PWD/moved && cmake --build build && build/app")
    flags = "$(pkgconf --cflags --libs valid_plan)"
    sh(f"cc main.c {flags} && ./a.out", PKG_CONFIG_PATH="moved/lib/pkgconfig")


@each_source
@pytest.mark.tools("conan")
def test_conan_create(source, tmp_path):
    if source == "checkout":
        copy_checkout("recipe")
    else:
        sh(f"cp -R {prebuilt(HOST)} recipe")
    sh("cp -R $VALID_PLAN/tests/adoption/conan/* recipe && cp main.c recipe/test_package")
    create = "unset CC CXX; conan profile detect && conan create --no-remote recipe"
    assert "RUN: ./app" in sh(create, CONAN_HOME=tmp_path / "conan")

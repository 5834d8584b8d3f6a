"""A user's CMake project in the scratch folder. Its `app` is built from main.c."""

import os
from pathlib import Path

from support.builds import lend_cache
from support.shell import sh

SUBDIRECTORY = (
    "add_subdirectory(valid-plan)\ntarget_link_libraries(app PRIVATE valid_plan::valid_plan)"
)
# For a compiler that has no C library to link with.
NO_LINKING = "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"


def project(lines=SUBDIRECTORY, library=None, before=""):
    """`library` becomes the folder valid-plan. `before` precedes the `app`, and `lines` follow."""
    start = "cmake_minimum_required(VERSION 3.16)\nproject(app C)"
    Path("CMakeLists.txt").write_text(f"{start}\n{before}\nadd_executable(app main.c)\n{lines}\n")
    sh("rm -rf build")
    if library:
        os.symlink(library, "valid-plan")


def chooses(triple, arguments="", cmake="cmake", **environment):
    output = sh(f"{cmake} -B build {arguments}", **environment)
    assert f"valid_plan: the target is {triple}\n" in output, output


def builds(triple, arguments="", cmake="cmake", **environment):
    chooses(triple, arguments, cmake, **environment)
    if Path("valid-plan/Cargo.toml").exists():
        lend_cache(triple, "build/valid-plan/cargo")
    sh("cmake --build build", **environment)

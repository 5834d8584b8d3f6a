"""An ordinary CMake recipe, for the root of a checkout or of the zip."""

from conan import ConanFile
from conan.tools.cmake import CMake, cmake_layout


class ValidPlan(ConanFile):
    name = "valid_plan"
    version = "1.0"
    package_type = "static-library"
    settings = "os", "arch", "compiler", "build_type"
    generators = "CMakeToolchain"
    exports_sources = "*", "!.git/*", "!target/*"

    def layout(self):
        cmake_layout(self)

    def build(self):
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self):
        CMake(self).install()

    def package_info(self):
        self.cpp_info.libs = ["valid_plan"]

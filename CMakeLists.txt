# For add_subdirectory and FetchContent. Defines valid_plan::valid_plan, the static library, and
# valid_plan::hpp, which also asks for the C++17 that valid_plan.hpp needs.
#
# In a checkout this builds the library with Rust. In the prebuilt zip it picks one of lib/.
cmake_minimum_required(VERSION 3.16...3.31)
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
  message(FATAL_ERROR "valid_plan: build in another folder, as with `cmake -B build`.")
elseif(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  project(valid_plan C)
endif()
if(TARGET valid_plan::valid_plan) # Another part of the project has added or found it already.
  return()
endif()

set(valid_plan_TARGET "${valid_plan_TARGET}" CACHE STRING
  "The Rust target triple of valid_plan. If empty, it is found from the compiler and its flags")
set(triple "${valid_plan_TARGET}")
if(NOT triple)
  include(packaging/cmake/find_target.cmake)
  _valid_plan_find_target(triple)
endif()
message(STATUS "valid_plan: the target is ${triple}")

add_library(valid_plan::valid_plan STATIC IMPORTED GLOBAL)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml")
  include(packaging/cmake/build.cmake)
else()
  set(archive "${CMAKE_CURRENT_SOURCE_DIR}/lib/${triple}/libvalid_plan.a")
  if(NOT EXISTS "${archive}")
    message(FATAL_ERROR "valid_plan: ${CMAKE_CURRENT_SOURCE_DIR}/lib has no archive for ${triple}. "
      "Set valid_plan_TARGET to one that it has, or build from a checkout, with Rust.")
  endif()
endif()
# The installed packages pass these on too.
file(STRINGS packaging/link-flags.txt LINK_FLAGS REGEX "^${triple} ")
string(REPLACE "${triple} " "" LINK_FLAGS "${LINK_FLAGS}")
# With this, valid_plan.h stops a program that is compiled for a smaller Arm core than the archive.
string(REGEX MATCH "^[^-]*" CORE "${triple}")
string(MAKE_C_IDENTIFIER "${CORE}" CORE)
set_target_properties(valid_plan::valid_plan PROPERTIES
  INTERFACE_COMPILE_DEFINITIONS VALID_PLAN_INTERNAL_${CORE}
  IMPORTED_LOCATION "${archive}"
  INTERFACE_LINK_OPTIONS "${LINK_FLAGS}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")

add_library(valid_plan::hpp INTERFACE IMPORTED GLOBAL)
set_target_properties(valid_plan::hpp PROPERTIES
  INTERFACE_LINK_LIBRARIES valid_plan::valid_plan
  INTERFACE_COMPILE_FEATURES cxx_std_17)

include(packaging/cmake/install.cmake)

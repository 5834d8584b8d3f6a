# Builds the `archive` for `triple` with packaging/lib.sh, all inside the consumer's build folder.

# On Windows, Git brings a shell.
find_package(Git QUIET)
get_filename_component(git_folder "${GIT_EXECUTABLE}" DIRECTORY)
find_program(_valid_plan_shell sh HINTS "${git_folder}/../bin" NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(_valid_plan_shell)
if(NOT _valid_plan_shell)
  message(FATAL_ERROR "valid_plan: building from a checkout needs a POSIX shell. The prebuilt zip needs none.")
endif()

set(environment "CARGO_TARGET_DIR=${CMAKE_CURRENT_BINARY_DIR}/cargo")
# The consumer's own tools suit a target that was found from its compiler. MSVC's archiver is no ar.
if(NOT valid_plan_TARGET AND CMAKE_AR MATCHES "ar(\\.exe)?$")
  list(APPEND environment "AR=${CMAKE_AR}")
endif()
if(NOT valid_plan_TARGET AND triple MATCHES "^xtensa" AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND environment "XTENSA_CC=${CMAKE_C_COMPILER}")
endif()

execute_process(COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${_valid_plan_shell}" packaging/rust.sh
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE reason)
if(failed)
  message(FATAL_ERROR "valid_plan: ${reason}")
endif()

set(folder "${CMAKE_CURRENT_BINARY_DIR}/${triple}")
set(archive "${folder}/libvalid_plan.a")
file(GLOB_RECURSE sources crates/core/src/*.rs crates/ffi/src/*.rs packaging/xtensa/* packaging/*.sh)
list(APPEND sources Cargo.toml Cargo.lock crates/core/Cargo.toml crates/ffi/Cargo.toml crates/ffi/build.rs)
add_custom_command(OUTPUT "${archive}"
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${_valid_plan_shell}" packaging/lib.sh "${triple}" "${folder}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${sources}
  COMMENT "Building valid_plan for ${triple}"
  VERBATIM)
add_custom_target(_valid_plan_archive ALL DEPENDS "${archive}")
add_dependencies(valid_plan::valid_plan _valid_plan_archive)

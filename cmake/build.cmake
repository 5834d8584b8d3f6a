# Builds the `archive` for `triple` with scripts/lib.sh, all inside the consumer's build folder.

# On Windows, Git brings a shell.
find_package(Git QUIET)
get_filename_component(git_folder "${GIT_EXECUTABLE}" DIRECTORY)
find_program(_valid_plan_shell sh HINTS "${git_folder}/../bin" NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(_valid_plan_shell)
if(NOT _valid_plan_shell)
  message(FATAL_ERROR "valid_plan: building from a checkout needs a POSIX shell. The prebuilt zip needs none.")
endif()

execute_process(COMMAND "${_valid_plan_shell}" scripts/rust.sh
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE reason)
if(failed)
  message(FATAL_ERROR "valid_plan: ${reason}")
endif()

set(folder "${CMAKE_CURRENT_BINARY_DIR}/${triple}")
set(archive "${folder}/libvalid_plan.a")
file(GLOB_RECURSE sources crates/core/src/*.rs crates/ffi/src/*.rs)
# A parent make's job server is closed to this command, and Cargo would warn of that.
add_custom_command(OUTPUT "${archive}"
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS
    "CARGO_TARGET_DIR=${CMAKE_CURRENT_BINARY_DIR}/cargo"
    "${_valid_plan_shell}" scripts/lib.sh "${triple}" "${folder}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${sources} Cargo.toml Cargo.lock scripts/lib.sh
  COMMENT "Building valid_plan for ${triple}"
  VERBATIM)
add_custom_target(_valid_plan_archive ALL DEPENDS "${archive}")
add_dependencies(valid_plan::valid_plan _valid_plan_archive)

# Sets `result` to the options of add_compile_options that the probe can use. A generator expression
# that asks about a target, such as $<TARGET_PROPERTY:flags,INTERFACE_COMPILE_OPTIONS>, has no
# answer in the probe's own project, and is left out.
function(_valid_plan_compile_options result)
  get_directory_property(pieces COMPILE_OPTIONS)
  set(options "")
  set(option "")
  # A list is cut at each semicolon, even inside $<$<CONFIG:Debug>:-O0;-g>.
  foreach(piece IN LISTS pieces)
    list(APPEND option "${piece}")
    string(REGEX MATCHALL "\\$<" openings "${option}")
    string(REGEX MATCHALL ">" closings "${option}")
    list(LENGTH openings opened)
    list(LENGTH closings closed)
    if(closed GREATER_EQUAL opened)
      if(NOT option MATCHES "\\$<TARGET_")
        list(APPEND options "${option}")
      endif()
      set(option "")
    endif()
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Sets `result` to Rust's own host if the compiler builds for this very machine, and else to nothing.
function(_valid_plan_native_target result ending)
  set(${result} "" PARENT_SCOPE)
  if(CMAKE_CROSSCOMPILING OR NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml")
    return()
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env RUSTUP_AUTO_INSTALL=0 rustc --print host-tuple --print cfg
    OUTPUT_VARIABLE settings ERROR_QUIET)
  if(NOT settings MATCHES "target_pointer_width=\"([0-9]+)\"")
    return()
  endif()

  # CMake takes any compiler for a native one unless it is told otherwise, so run a program to see.
  set(program "${CMAKE_CURRENT_BINARY_DIR}/native.${ending}")
  file(WRITE "${program}" "int main(void) { return sizeof(void *) * 8 != ${CMAKE_MATCH_1}; }\n")
  unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
  try_run(_valid_plan_status _valid_plan_linked "${CMAKE_CURRENT_BINARY_DIR}/native" "${program}"
    LINK_LIBRARIES _valid_plan_options)
  if(_valid_plan_linked AND _valid_plan_status EQUAL 0 AND settings MATCHES "^([^\r\n]+)")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `triples` to the Rust targets that suit one language's compiler and flags, the best first. With
# none, it sets `reason`, and `kind` is `unnamed` if the flags merely name no chip.
macro(_valid_plan_probe ending)
  configure_file(packaging/probe.h "${CMAKE_CURRENT_BINARY_DIR}/probe.${ending}" COPYONLY)
  try_compile(_valid_plan_probed "${CMAKE_CURRENT_BINARY_DIR}/probe" "${CMAKE_CURRENT_BINARY_DIR}/probe.${ending}"
    LINK_LIBRARIES _valid_plan_options OUTPUT_VARIABLE output)
  string(REGEX MATCHALL "{valid_plan [-_., A-Za-z0-9]+}" answers "${output}")
  list(REMOVE_DUPLICATES answers)
  set(triples "")
  set(kind "")
  if(answers MATCHES "^{valid_plan target ([^}]+)}$")
    string(REPLACE " " ";" triples "${CMAKE_MATCH_1}")
  elseif(answers MATCHES "{valid_plan (refusal|unnamed) ([^}]+)}")
    set(kind "${CMAKE_MATCH_1}")
    set(reason "${CMAKE_MATCH_2}")
    _valid_plan_native_target(triples ${ending})
  elseif(answers)
    set(reason "One archive cannot serve several architectures")
  else()
    set(reason "The compiler did not answer:\n${output}")
  endif()
endmacro()

# Sets `result` to the Rust target that suits the consumer's compilers and flags, or stops.
function(_valid_plan_find_target result)
  # try_compile takes CMAKE_C_FLAGS by itself. This hands it those of add_compile_options too, and a
  # folder of headers: with none at all, as after -nostdinc, GCC stops at __has_include.
  _valid_plan_compile_options(options)
  add_library(_valid_plan_options INTERFACE IMPORTED)
  set_target_properties(_valid_plan_options PROPERTIES INTERFACE_COMPILE_OPTIONS "${options}"
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")

  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(suiting "")
  set(reason "Neither C nor CXX is enabled")
  foreach(ending c cxx)
    string(TOUPPER ${ending} language)
    if(NOT language IN_LIST languages)
      continue()
    endif()
    _valid_plan_probe(${ending})
    if(triples AND suiting)
      set(reason "The flags of C ask for ${suiting}, and those of C++ for ${triples}")
      string(REPLACE ";" "|" pattern "${triples}")
      list(FILTER suiting INCLUDE REGEX "^(${pattern})$")
    elseif(triples OR NOT kind STREQUAL "unnamed")
      set(suiting "${triples}")
    endif()
    if(NOT suiting AND NOT kind STREQUAL "unnamed")
      break()
    endif()
  endforeach()
  if(NOT suiting)
    message(FATAL_ERROR "valid_plan: cannot choose a target. ${reason}.\n"
      "It sees the toolchain file, CMAKE_C_FLAGS, CMAKE_CXX_FLAGS and any add_compile_options before it, but "
      "not the options of one target. To choose for yourself, pass -Dvalid_plan_TARGET=TRIPLE.")
  endif()
  list(GET suiting 0 triple)
  set(${result} "${triple}" PARENT_SCOPE)
endfunction()

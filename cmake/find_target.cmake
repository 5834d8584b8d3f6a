# Sets `result` to the Rust target that suits the consumer's compiler and flags, or stops.
function(_valid_plan_find_target result)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if("C" IN_LIST languages)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/probe.c")
  elseif("CXX" IN_LIST languages)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/probe.cpp")
  else()
    message(FATAL_ERROR "valid_plan: enable C or CXX before adding it, or set valid_plan_TARGET.")
  endif()
  configure_file(cmake/probe.h "${probe}" COPYONLY)

  # try_compile takes CMAKE_C_FLAGS by itself. This hands it those of add_compile_options too.
  get_directory_property(options COMPILE_OPTIONS)
  add_library(_valid_plan_options INTERFACE IMPORTED)
  set_target_properties(_valid_plan_options PROPERTIES INTERFACE_COMPILE_OPTIONS "${options}")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")
  try_compile(_valid_plan_probed "${CMAKE_CURRENT_BINARY_DIR}/probe" "${probe}"
    LINK_LIBRARIES _valid_plan_options OUTPUT_VARIABLE output)

  string(REGEX MATCHALL "(target|refusal)=[-_., A-Za-z0-9]+=" answers "${output}")
  list(REMOVE_DUPLICATES answers)
  if(answers MATCHES "^target=([^=]+)=$")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    return()
  elseif(answers MATCHES "refusal=([^=]+)=")
    set(reason "${CMAKE_MATCH_1}")
  elseif(answers)
    set(reason "One archive cannot serve several architectures")
  else()
    set(reason "The compiler did not answer:\n${output}")
  endif()
  message(FATAL_ERROR "valid_plan: cannot choose a target. ${reason}.\n"
    "It sees the toolchain file, CMAKE_C_FLAGS and any add_compile_options before it, but not the "
    "options of one target. To choose for yourself, pass -Dvalid_plan_TARGET=TRIPLE.")
endfunction()

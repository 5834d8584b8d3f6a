# Defines valid_plan::valid_plan: the static library, or the shared one if valid_plan_SHARED is on.
if(NOT TARGET valid_plan::valid_plan)
  get_filename_component(_valid_plan_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(_valid_plan_prefix "${_valid_plan_prefix}/../../.." ABSOLUTE)
  if(valid_plan_SHARED)
    add_library(valid_plan::valid_plan SHARED IMPORTED)
    set(_valid_plan_file @SONAME@)
  else()
    add_library(valid_plan::valid_plan STATIC IMPORTED)
    set(_valid_plan_file libvalid_plan.a)
  endif()
  set_target_properties(valid_plan::valid_plan PROPERTIES
    IMPORTED_LOCATION "${_valid_plan_prefix}/lib/${_valid_plan_file}"
    INTERFACE_INCLUDE_DIRECTORIES "${_valid_plan_prefix}/include")
  unset(_valid_plan_file)
  unset(_valid_plan_prefix)
endif()

# Defines valid_plan::valid_plan: the static library, or the shared one if valid_plan_SHARED is on.
# valid_plan::hpp is the same, and also asks for the C++17 that valid_plan.hpp needs.

# Returns early from the package, with the reason for which it is not found.
macro(_valid_plan_refuse reason)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "${reason}")
  return()
endmacro()

foreach(_valid_plan_component IN LISTS ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
  if(${CMAKE_FIND_PACKAGE_NAME}_FIND_REQUIRED_${_valid_plan_component})
    _valid_plan_refuse("valid_plan has no components, and so no `${_valid_plan_component}`.")
  endif()
endforeach()
if(TARGET valid_plan::valid_plan)
  return()
endif()

# vcpkg moves this file to share/, and then corrects the first line below, which it knows by its
# exact words. The function keeps that line from changing another package's variable of that name.
function(_valid_plan_find_libdir)
  get_filename_component(PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../" ABSOLUTE)
  get_filename_component(libdir "${PACKAGE_PREFIX_DIR}/@LIBDIR_NAME@" REALPATH)
  set(_valid_plan_libdir "${libdir}" PARENT_SCOPE)
endfunction()
_valid_plan_find_libdir()
set(_valid_plan_kind SHARED)
if(NOT valid_plan_SHARED)
  set(_valid_plan_kind STATIC)
  set(_valid_plan_file libvalid_plan.a)
  set(_valid_plan_link "")
elseif(WIN32)
  set(_valid_plan_file "@DLL@")
  set(_valid_plan_link IMPORTED_IMPLIB "${_valid_plan_libdir}/valid_plan.dll.lib")
elseif(APPLE)
  set(_valid_plan_file libvalid_plan.1.dylib)
  set(_valid_plan_link IMPORTED_SONAME "@rpath/${_valid_plan_file}")
else()
  set(_valid_plan_file libvalid_plan.so.1)
  set(_valid_plan_link IMPORTED_SONAME "${_valid_plan_file}")
endif()
if(NOT _valid_plan_file OR NOT EXISTS "${_valid_plan_libdir}/${_valid_plan_file}")
  _valid_plan_refuse("This installation of valid_plan has no ${_valid_plan_kind} library.")
endif()

get_filename_component(_valid_plan_includedir "${_valid_plan_libdir}/../@INCLUDEDIR@" ABSOLUTE)
add_library(valid_plan::valid_plan ${_valid_plan_kind} IMPORTED)
set_target_properties(valid_plan::valid_plan PROPERTIES
  IMPORTED_LOCATION "${_valid_plan_libdir}/${_valid_plan_file}"
  INTERFACE_INCLUDE_DIRECTORIES "${_valid_plan_includedir}"
  INTERFACE_COMPILE_DEFINITIONS VALID_PLAN_INTERNAL_@CORE@
  INTERFACE_LINK_OPTIONS "@LINK_FLAGS@"
  ${_valid_plan_link})

add_library(valid_plan::hpp INTERFACE IMPORTED)
set_target_properties(valid_plan::hpp PROPERTIES
  INTERFACE_LINK_LIBRARIES valid_plan::valid_plan
  INTERFACE_COMPILE_FEATURES cxx_std_17)

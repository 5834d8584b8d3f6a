# Installs the headers, the `archive`, the licences and the packages for CMake and pkg-config, as `make install` does.

# Including GNUInstallDirs from a subproject would change the folders of the project above it.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  include(GNUInstallDirs)
endif()
set(libdir lib)
set(includedir include)
set(datarootdir share)
foreach(folder libdir includedir datarootdir)
  string(TOUPPER "CMAKE_INSTALL_${folder}" setting)
  if(${setting})
    set(${folder} "${${setting}}")
  endif()
endforeach()

# The names in capitals are those that the templates in package/ ask for.
file(STRINGS include/valid_plan.h definition REGEX "^#define VALID_PLAN_VERSION ")
string(REGEX MATCH "[0-9]+" packed "${definition}")
math(EXPR major "${packed} >> 16")
math(EXPR minor "${packed} >> 8 & 255")
math(EXPR patch "${packed} & 255")
set(VERSION ${major}.${minor}.${patch})

get_filename_component(full_libdir "${libdir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}/")
get_filename_component(full_includedir "${includedir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}/")
file(RELATIVE_PATH INCLUDEDIR "${full_libdir}/.." "${full_includedir}")

get_filename_component(LIBDIR_NAME "${full_libdir}" NAME)

set(DLL "")
set(POINTER_BYTES "${CMAKE_SIZEOF_VOID_P}")
if(valid_plan_TARGET)
  set(POINTER_BYTES "") # The compiler may be that of another machine.
endif()

set(package "${CMAKE_CURRENT_BINARY_DIR}/package")
foreach(file valid_plan-config.cmake valid_plan-config-version.cmake valid_plan.pc)
  configure_file(packaging/cmake/package/${file} "${package}/${file}" @ONLY)
endforeach()

install(FILES include/valid_plan.h include/valid_plan.hpp DESTINATION "${includedir}" COMPONENT valid_plan)
install(FILES LICENSE LICENSE-THIRD-PARTY DESTINATION "${datarootdir}/doc/valid_plan" COMPONENT valid_plan)
install(FILES "${archive}" DESTINATION "${libdir}" COMPONENT valid_plan)
install(FILES "${package}/valid_plan.pc" DESTINATION "${libdir}/pkgconfig" COMPONENT valid_plan)
install(FILES "${package}/valid_plan-config.cmake" "${package}/valid_plan-config-version.cmake"
  DESTINATION "${libdir}/cmake/valid_plan" COMPONENT valid_plan)

# `cpack` in the build folder makes a Debian package of all that Install.cmake installs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The waka developers <waka@localhost>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "waka plays, debugs and tests programs for the board, and shows why the\n"
    "ghosts do what they do. It comes with a game of its own, a C++ library\n"
    "and no original ROMs.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/tools/packaging/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack could write these two itself, but would warn about the core, which has no soname.
set(control ${PROJECT_BINARY_DIR}/packaging)
file(WRITE ${control}/shlibs "libwaka ${PROJECT_VERSION_MAJOR} waka (>= ${PROJECT_VERSION})\n")
file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(NOT WAKA_HEADLESS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
endif()
if(TARGET waka_libretro)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS retroarch)
endif()
include(CPack)

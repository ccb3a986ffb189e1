# `cpack` in the build folder makes a Debian package of all that Install.cmake installs.
set(CPACK_GENERATOR DEB)
# The project has no mail address. Whoever hands out packages can give theirs.
set(WAKA_MAINTAINER "The waka developers <nobody@waka.invalid>" CACHE STRING "The package's maintainer")
# Build folders of 1.0.0 remember an address that lintian refuses.
if(NOT CPACK_PACKAGE_CONTACT OR CPACK_PACKAGE_CONTACT MATCHES "@localhost>")
    set(CPACK_PACKAGE_CONTACT ${WAKA_MAINTAINER})
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "waka plays, debugs and tests programs for the board, and shows why the\n"
    "ghosts do what they do. It comes with a game of its own, a C++ library\n"
    "and no original ROMs.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/tools/packaging/DebianLayout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's section for emulators. In `games`, the program would have to move to /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION otherosfs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack could write these two itself, but would warn about the core, which has no soname.
set(control ${PROJECT_BINARY_DIR}/packaging)
file(WRITE ${control}/shlibs "libwaka ${PROJECT_VERSION_MAJOR} waka (>= ${PROJECT_VERSION})\n")
file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# The packages whose code is compiled into ours, so that their notices must go with it.
set(CPACK_WAKA_COMPILED_IN libcli11-dev nlohmann-json3-dev)
if(NOT WAKA_HEADLESS)
    list(APPEND CPACK_WAKA_COMPILED_IN libimgui-dev)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
if(TARGET waka_libretro)
    string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", retroarch")
    list(APPEND CPACK_WAKA_COMPILED_IN libfmt-dev)
    get_target_property(shared waka_libretro WAKA_SHARED_LIBRARIES)
    if(NOT libarchive IN_LIST shared)
        list(APPEND CPACK_WAKA_COMPILED_IN libarchive-dev libbz2-dev liblzma-dev libzstd-dev nettle-dev zlib1g-dev)
    endif()
endif()
include(CPack)

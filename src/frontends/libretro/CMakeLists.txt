# All but the files that speak libretro, so that it can be fuzzed.
add_library(waka_core_session STATIC session.cpp saved_session.cpp score_keeper.cpp)
target_link_libraries(waka_core_session PUBLIC waka_cabinet)
target_compile_options(waka_core_session PRIVATE -O2)

find_path(WAKA_LIBRETRO_INCLUDE libretro.h PATH_SUFFIXES libretro-common)
if(NOT WAKA_LIBRETRO_INCLUDE)
    message(STATUS "Skipping the RetroArch core: there is no libretro.h (Debian's retroarch-dev has it)")
    return()
endif()

add_library(waka_libretro MODULE entry_points.cpp frontend.cpp no_xml.cpp options.cpp)
set_target_properties(waka_libretro PROPERTIES PREFIX "" SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
target_include_directories(waka_libretro SYSTEM PRIVATE ${WAKA_LIBRETRO_INCLUDE})
target_compile_definitions(waka_libretro PRIVATE WAKA_VERSION="${PROJECT_VERSION}")
waka_export_only(waka_libretro exports.map)
configure_file(waka_libretro.info.in ${PROJECT_BINARY_DIR}/waka_libretro.info @ONLY)

# Windows links everything statically anyway, and the sanitizers keep alive code that is never called.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT WAKA_SANITIZED)
    include(standalone/Link.cmake)
else()
    target_link_libraries(waka_libretro PRIVATE waka_core_session)
endif()

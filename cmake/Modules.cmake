# Builds go through ccache where it is installed. Those that only developers run link with mold, likewise.
find_program(WAKA_CCACHE ccache)
if(WAKA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${WAKA_CCACHE})
endif()
string(REGEX MATCH "-fsanitize" WAKA_SANITIZED "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}")
find_program(WAKA_MOLD mold)
if(WAKA_MOLD AND (NOT CMAKE_UNITY_BUILD OR (WAKA_SANITIZED AND NOT WAKA_FUZZ)) AND NOT APPLE AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# waka_module(NAME [HOT] [PUBLIC target...] [PRIVATE target...])
# Makes the library waka_NAME from the .cpp files in and below the current folder.
# HOT code is optimised in every preset, since all the other tests run on it. Under the sanitizers -O1 will do
# for most of it, and takes a third less time to compile.
function(waka_module name)
    cmake_parse_arguments(arg "HOT" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(waka_${name} STATIC ${sources})
    target_include_directories(waka_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(waka_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(EMSCRIPTEN AND NOT name STREQUAL board)  # the site must be small
        set(arg_HOT OFF)
        target_compile_options(waka_${name} PRIVATE -flto)
    endif()
    if(EMSCRIPTEN AND name STREQUAL ghosts)
        target_compile_options(waka_${name} PRIVATE -Os)
    endif()
    # So that the RetroArch core and the Python module can drop what they never call.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT WAKA_SANITIZED AND NOT name MATCHES "^(z80|board)$")
        target_compile_options(waka_${name} PRIVATE -ffunction-sections -fdata-sections)
    endif()
    if(arg_HOT AND WAKA_SANITIZED AND NOT name MATCHES "^(z80|board|media)$")
        target_compile_options(waka_${name} PRIVATE -O1)
    elseif(arg_HOT AND NOT WAKA_FUZZ)
        target_compile_options(waka_${name} PRIVATE -O2)
    endif()
endfunction()

# waka_embed(TARGET NAME FILE)
# Lets TARGET's sources write `constexpr unsigned char kBytes[] = { #include "embedded/NAME.inc" };`.
# It is made at configure time, so that the linters need no build.
function(waka_embed target name file)
    get_filename_component(file ${file} ABSOLUTE)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc CONTENT "${bytes}\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# waka_string_literal(VARIABLE FILE)
# Gives the initialiser of a std::string_view that holds the file.
function(waka_string_literal variable file)
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${variable} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()

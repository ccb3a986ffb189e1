cmake_minimum_required(VERSION 3.22...4.0)
project(waka VERSION 1.1.0 DESCRIPTION "Cycle-accurate emulator of the 1980 Pac-Man arcade board" LANGUAGES CXX)

option(WAKA_HEADLESS "Build without the window, so without SDL and Dear ImGui" OFF)
option(WAKA_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)
option(WAKA_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # there are none, and the scan would turn unity builds off
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${WAKA_WERROR}>:-Werror>)

add_compile_definitions($<$<BOOL:${WAKA_FUZZ}>:WAKA_FUZZING>)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Exports)
include(Modules)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Someone who only wants to play has none of the tests' packages.
find_package(GTest QUIET)
find_path(WAKA_Z80EX_INCLUDE z80ex/z80ex.h)
if(GTest_FOUND AND WAKA_Z80EX_INCLUDE)
    set(can_test ON)
endif()
option(WAKA_TESTS "Build the tests" ${can_test})

add_subdirectory(src)
add_subdirectory(tools/z80_checker)
if(WIN32)
    include(Windows)
else()
    include(Install)
    include(Package)
endif()
if(WAKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Tests spend their time in the code under test, so optimising them only slows the build.
if(NOT WAKA_FUZZ)
    add_compile_options(-O0)
endif()

# waka_tests(NAME target...) makes waka_NAME_tests from the .cpp files of the current folder.
function(waka_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(waka_${name}_tests ${sources})
    target_link_libraries(waka_${name}_tests PRIVATE waka_harness GTest::gmock_main ${ARGN})
    gtest_discover_tests(waka_${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    if(NOT (WAKA_HEADLESS AND folder MATCHES "/(gui|player)$"))
        add_subdirectory(${folder})
    endif()
endforeach()

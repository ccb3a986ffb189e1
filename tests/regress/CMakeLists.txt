waka_tests(regress waka_regress)
add_dependencies(waka_regress_tests waka)
target_compile_definitions(waka_regress_tests PRIVATE WAKA_CMAKE="${CMAKE_COMMAND}" WAKA_CTEST="${CMAKE_CTEST_COMMAND}")

include(WakaTests)
waka_add_tests(${CMAKE_CURRENT_SOURCE_DIR} PREFIX builtin.)

waka_tests(source waka_debug)
add_dependencies(waka_source_tests waka)

add_test(NAME source.locals COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/locals_test.py $<TARGET_FILE:waka>)
set_tests_properties(source.locals PROPERTIES SKIP_RETURN_CODE 77)

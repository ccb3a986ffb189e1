waka_tests(debug waka_debug waka_media)
add_dependencies(waka_debug_tests waka)

if(UNIX)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME debug.prompt COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/prompt_test.py $<TARGET_FILE:waka>)
    set_tests_properties(debug.prompt PROPERTIES TIMEOUT 120)
endif()

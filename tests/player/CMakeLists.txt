waka_tests(player waka_player)
add_dependencies(waka_player_tests waka)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME player.window COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/window_test.py $<TARGET_FILE:waka>)
set_tests_properties(player.window PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME player.debugger_window
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/debugger_window_test.py $<TARGET_FILE:waka>)
set_tests_properties(player.debugger_window PROPERTIES SKIP_RETURN_CODE 77)

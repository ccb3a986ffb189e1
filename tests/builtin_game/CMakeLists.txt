waka_tests(builtin_game waka_builtin waka_ghosts waka_media waka_replay)

add_executable(waka_record_game record/main.cpp arcade.cpp bot.cpp)
target_link_libraries(waka_record_game PRIVATE waka_harness waka_builtin waka_ghosts waka_replay)

add_test(NAME builtin_game.build_tool COMMAND python3 -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})

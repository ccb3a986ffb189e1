waka_tests(board waka_board waka_media waka_replay)

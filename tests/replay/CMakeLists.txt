waka_tests(replay waka_replay waka_media)

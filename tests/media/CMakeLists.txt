waka_tests(media waka_media)

find_package(GIF REQUIRED)
waka_tests(media waka_media GIF::GIF)

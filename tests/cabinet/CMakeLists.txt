find_package(GIF REQUIRED)
waka_tests(cabinet waka_cabinet waka_media GIF::GIF)

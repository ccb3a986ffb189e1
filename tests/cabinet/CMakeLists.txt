waka_tests(cabinet waka_cabinet waka_media)

waka_tests(cabinet waka_cabinet)

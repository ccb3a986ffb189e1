waka_tests(base waka_base)

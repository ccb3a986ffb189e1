waka_tests(support waka_support)

waka_tests(learning waka_learning)

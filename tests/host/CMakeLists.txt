waka_tests(host waka_host)

waka_tests(search waka_search)
add_dependencies(waka_search_tests waka)

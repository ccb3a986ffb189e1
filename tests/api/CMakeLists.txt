waka_tests(api waka::waka)
add_dependencies(waka_api_tests waka)

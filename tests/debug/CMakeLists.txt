waka_tests(debug waka_debug waka_media)
add_dependencies(waka_debug_tests waka)

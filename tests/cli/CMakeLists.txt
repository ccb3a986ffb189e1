waka_tests(cli waka_media)
add_dependencies(waka_cli_tests waka)

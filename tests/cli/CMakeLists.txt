find_package(GIF REQUIRED)
waka_tests(cli waka_media GIF::GIF)
add_dependencies(waka_cli_tests waka)

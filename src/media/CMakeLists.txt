find_package(PNG REQUIRED)
waka_module(media HOT PUBLIC waka_board waka_host PRIVATE PNG::PNG)

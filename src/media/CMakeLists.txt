find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)
waka_module(media HOT PUBLIC waka_board waka_host PRIVATE GIF::GIF PNG::PNG)

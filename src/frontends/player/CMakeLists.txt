find_package(SDL2 REQUIRED)
waka_module(player PUBLIC waka_gui SDL2::SDL2)

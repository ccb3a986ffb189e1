find_package(tomlplusplus REQUIRED)
waka_module(regress HOT PUBLIC waka_expr waka_media waka_replay PRIVATE waka_debug tomlplusplus::tomlplusplus)

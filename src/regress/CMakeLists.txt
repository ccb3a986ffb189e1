find_package(tomlplusplus REQUIRED)
waka_module(regress PUBLIC waka_expr waka_media waka_replay PRIVATE waka_debug tomlplusplus::tomlplusplus)

find_package(LibXml2 REQUIRED)
find_package(tomlplusplus REQUIRED)
waka_module(regress HOT PUBLIC waka_expr waka_media waka_replay
            PRIVATE waka_debug LibXml2::LibXml2 tomlplusplus::tomlplusplus)

find_package(LibXml2 REQUIRED)
find_package(tomlplusplus REQUIRED)
waka_module(regress HOT PUBLIC waka_debug waka_expr waka_media waka_replay
            PRIVATE LibXml2::LibXml2 tomlplusplus::tomlplusplus)

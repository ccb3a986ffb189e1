find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
waka_module(base HOT PUBLIC fmt::fmt PRIVATE ZLIB::ZLIB)

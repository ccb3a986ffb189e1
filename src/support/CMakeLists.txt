find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
waka_module(support HOT PUBLIC fmt::fmt Threads::Threads PRIVATE spdlog::spdlog ZLIB::ZLIB)

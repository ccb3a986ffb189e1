find_package(spdlog REQUIRED)
waka_module(host HOT PUBLIC waka_base Threads::Threads PRIVATE spdlog::spdlog)

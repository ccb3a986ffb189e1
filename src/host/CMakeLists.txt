find_package(ICU REQUIRED COMPONENTS uc)
find_package(spdlog REQUIRED)
waka_module(host HOT PUBLIC waka_base Threads::Threads PRIVATE ICU::uc spdlog::spdlog)

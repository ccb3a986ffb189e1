find_package(nlohmann_json REQUIRED)
waka_module(dap PUBLIC waka_cabinet waka_debug PRIVATE nlohmann_json::nlohmann_json)

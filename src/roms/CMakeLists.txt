find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(nlohmann_json REQUIRED)
waka_module(roms PUBLIC waka_board waka_host
            PRIVATE waka_builtin LibArchive::LibArchive LibLZMA::LibLZMA nlohmann_json::nlohmann_json)

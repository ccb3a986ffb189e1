find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
waka_module(roms PUBLIC waka_support
            PRIVATE $<TARGET_NAME_IF_EXISTS:waka_builtin> LibArchive::LibArchive nlohmann_json::nlohmann_json)

find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
waka_tests(roms waka_roms waka_media waka_builtin LibArchive::LibArchive nlohmann_json::nlohmann_json)
add_dependencies(waka_roms_tests waka)

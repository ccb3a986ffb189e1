find_package(nlohmann_json REQUIRED)
waka_tests(ghosts waka_regress waka_search nlohmann_json::nlohmann_json)
add_dependencies(waka_ghosts_tests waka)

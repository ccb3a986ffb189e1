find_package(nlohmann_json REQUIRED)
waka_tests(lab waka_cabinet waka_lab waka_search nlohmann_json::nlohmann_json)
target_sources(waka_lab_tests PRIVATE ../ghosts/recording.cpp)
add_dependencies(waka_lab_tests waka)

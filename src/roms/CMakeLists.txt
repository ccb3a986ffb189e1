find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(nlohmann_json REQUIRED)
waka_module(roms PUBLIC waka_board waka_host
            PRIVATE waka_builtin LibArchive::LibArchive LibLZMA::LibLZMA nlohmann_json::nlohmann_json)
# An object of its own, so that the RetroArch core can link another in its place and do without libxml2.
set_source_files_properties(mister/mra_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN)
    set_source_files_properties(mister/mra_file.cpp PROPERTIES HEADER_FILE_ONLY ON)  # the page does without it too
else()
    find_package(LibXml2 REQUIRED)
    target_link_libraries(waka_roms PRIVATE LibXml2::LibXml2)
endif()

find_package(nlohmann_json REQUIRED)

# The CPU is slow to compile, so the tests and the benchmark share these two instantiations of it.
add_library(waka_z80_buses STATIC plain_machine.cpp recording_bus.cpp)
target_include_directories(waka_z80_buses PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(waka_z80_buses PUBLIC waka_z80 waka_host)
set_source_files_properties(plain_machine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
                            "$<IF:$<BOOL:${WAKA_SANITIZED}>,-O1;-foptimize-sibling-calls,-O2>")

add_executable(waka-z80 cpm.cpp main.cpp vector_file.cpp vectors.cpp)
target_link_libraries(waka-z80 PRIVATE waka_z80_buses nlohmann_json::nlohmann_json)
target_compile_options(waka-z80 PRIVATE -O2)

if(WAKA_TESTS)
    find_library(WAKA_Z80EX z80ex REQUIRED)
    find_library(WAKA_Z80EX_DASM z80ex_dasm REQUIRED)
    add_executable(waka-z80-bench bench.cpp)
    target_link_libraries(waka-z80-bench PRIVATE waka_z80_buses ${WAKA_Z80EX})
    target_compile_options(waka-z80-bench PRIVATE -O2)
endif()

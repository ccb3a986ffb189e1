file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(waka_harness STATIC ${sources})
target_include_directories(waka_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(waka_harness PUBLIC waka_board waka_host)
target_compile_definitions(waka_harness PRIVATE WAKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                WAKA_BINARY_DIR="${PROJECT_BINARY_DIR}")

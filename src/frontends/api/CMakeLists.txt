add_library(waka_api SHARED emulator.cpp)
add_library(waka::waka ALIAS waka_api)
set_target_properties(waka_api PROPERTIES OUTPUT_NAME waka EXPORT_NAME waka
                                          VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_sources(waka_api PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
                               FILES ${PROJECT_SOURCE_DIR}/include/waka/waka.hpp)
target_compile_features(waka_api PUBLIC cxx_std_20)
target_compile_definitions(waka_api PRIVATE WAKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(waka_api PRIVATE waka_replay)
waka_export_only(waka_api exports.map)

# As objects, since the Python module holds them too.
add_library(waka_api_objects OBJECT emulator.cpp mazes.cpp testing.cpp)
target_include_directories(waka_api_objects PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(waka_api_objects PRIVATE WAKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(waka_api_objects PRIVATE waka_automation waka_learning waka_regress)

add_library(waka_api SHARED)
add_library(waka::waka ALIAS waka_api)
set_target_properties(waka_api PROPERTIES OUTPUT_NAME waka EXPORT_NAME waka
                                          VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(waka_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(waka_api PUBLIC cxx_std_20)
target_link_libraries(waka_api PRIVATE waka_api_objects)
waka_export_only(waka_api exports.map)

# The library's source is compiled in, so that the test can stand in for the list of the built-in game's images.
waka_tests(released_images waka_core_session)
target_sources(waka_released_images_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/frontends/api/emulator.cpp)
target_include_directories(waka_released_images_tests PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(waka_released_images_tests PRIVATE WAKA_VERSION="${PROJECT_VERSION}")

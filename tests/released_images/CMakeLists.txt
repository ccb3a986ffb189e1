# The library's objects are linked in, so that the test can stand in for the list of the built-in game's images.
waka_tests(released_images waka_core_session waka_api_objects)

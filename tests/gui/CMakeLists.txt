waka_tests(gui waka_gui)

add_test(NAME install.works_outside_the_checkout
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-install ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
                 $<IF:$<BOOL:${WAKA_HEADLESS}>,headless,windowed>)
set_tests_properties(install.works_outside_the_checkout PROPERTIES
                     ENVIRONMENT "CMAKE=${CMAKE_COMMAND};CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
# The example would have to be built with the same sanitizers.
if(WAKA_SANITIZED)
    set_tests_properties(install.works_outside_the_checkout PROPERTIES DISABLED ON)
endif()

add_test(NAME install.scripts COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripts_test.py)

add_test(NAME layout.includes COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.py ${PROJECT_SOURCE_DIR})

# The model links the CPU and nothing of the board. It is optimised in every preset, since it ticks 50,688
# times a frame.
add_library(waka_reference_model STATIC model/beam.cpp model/board.cpp model/memory_map.cpp model/wsg.cpp)
target_include_directories(waka_reference_model PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(waka_reference_model PUBLIC waka_z80)
target_compile_options(waka_reference_model PRIVATE -O2)

waka_tests(reference_board waka_reference_model waka_media waka_replay)

add_executable(waka_reference_trace trace/main.cpp set_run.cpp)
target_link_libraries(waka_reference_trace PRIVATE waka_reference_model waka_replay)
add_dependencies(waka_reference_board_tests waka_reference_trace)

waka_module(replay HOT PUBLIC waka_board waka_ghosts waka_roms)

# With each file compiled apart, GCC 12 takes the other alternatives of a Change for uninitialised.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_UNITY_BUILD)
    target_compile_options(waka_replay PRIVATE -Wno-maybe-uninitialized)
endif()

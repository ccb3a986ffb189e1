target_link_libraries(fuzz_core_state PRIVATE waka_core_session)

if(TARGET waka_libretro)
    waka_tests(libretro ${CMAKE_DL_LIBS})
    target_include_directories(waka_libretro_tests SYSTEM PRIVATE ${WAKA_LIBRETRO_INCLUDE})
    add_dependencies(waka_libretro_tests waka_libretro waka)
endif()

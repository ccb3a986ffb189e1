target_link_libraries(fuzz_core_state PRIVATE waka_core_session)

if(TARGET waka_libretro)
    waka_tests(libretro ${CMAKE_DL_LIBS})
    target_include_directories(waka_libretro_tests SYSTEM PRIVATE ${WAKA_LIBRETRO_INCLUDE})
    add_dependencies(waka_libretro_tests waka_libretro waka)

    get_target_property(standalone waka_libretro WAKA_STANDALONE)
    if(standalone)
        add_test(NAME libretro.NeedsOnlyTheCLibraryAndExportsOnlyLibretro
                 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-linking $<TARGET_FILE:waka_libretro>
                         ${WAKA_LIBRETRO_INCLUDE}/libretro.h $<TARGET_PROPERTY:waka_libretro,WAKA_SHARED_LIBRARIES>
                 COMMAND_EXPAND_LISTS)
    endif()
endif()

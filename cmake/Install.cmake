# What `cmake --install` puts where. docs/installing.md lists it for users.
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/tools/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS waka)

# The manual page and the completions are made from the commands themselves, so that they cannot fall behind.
if(WIN32 OR (CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR))
    message(STATUS "Skipping the manual page and the completions: they are for Unix, and a cross build "
                   "needs CMAKE_CROSSCOMPILING_EMULATOR to make them")
else()
    add_executable(waka-describe ${packaging}/describe.cpp)
    set_target_properties(waka-describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${generated} UNITY_BUILD OFF)
    target_link_libraries(waka-describe PRIVATE waka_cli)
    add_custom_command(OUTPUT ${generated}/waka.6 ${generated}/waka.bash ${generated}/_waka ${generated}/waka.fish
                       COMMAND waka-describe ${packaging} ${generated}
                       DEPENDS waka-describe ${packaging}/waka.6.in ${packaging}/waka.bash.in
                               ${packaging}/waka.zsh.in ${packaging}/waka.fish.in
                       VERBATIM)
    add_custom_target(waka_manual ALL DEPENDS ${generated}/waka.6)
    add_dependencies(waka_manual waka)
    install(FILES ${generated}/waka.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${generated}/waka.bash DESTINATION ${data}/bash-completion/completions RENAME waka)
    install(FILES ${generated}/_waka DESTINATION ${data}/zsh/site-functions)
    install(FILES ${generated}/waka.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

if(NOT WAKA_HEADLESS)
    install(FILES ${packaging}/waka.desktop DESTINATION ${data}/applications)
    install(FILES ${packaging}/waka.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

install(DIRECTORY tests/original tests/builtin DESTINATION ${data}/waka/tests PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md roms.README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/waka)
install(TARGETS waka_api EXPORT wakaTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/waka DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT wakaTargets NAMESPACE waka:: DESTINATION ${package_folder})
configure_package_config_file(${packaging}/wakaConfig.cmake.in ${generated}/wakaConfig.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(${generated}/wakaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/wakaConfig.cmake ${generated}/wakaConfigVersion.cmake cmake/WakaTests.cmake
        DESTINATION ${package_folder})

if(TARGET waka_libretro)
    # Debian's RetroArch looks under the architecture's own folder.
    cmake_path(SET cores NORMALIZE lib/${CMAKE_LIBRARY_ARCHITECTURE}/libretro)
    install(TARGETS waka_libretro DESTINATION ${cores})
    install(FILES ${PROJECT_BINARY_DIR}/waka_libretro.info DESTINATION ${data}/libretro/info)
endif()

# All that an install needs, which is less than `all` where the tests are built.
add_custom_target(waka_installed)
add_dependencies(waka_installed waka waka_api)
foreach(target waka_manual waka_libretro)
    if(TARGET ${target})
        add_dependencies(waka_installed ${target})
    endif()
endforeach()

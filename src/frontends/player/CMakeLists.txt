find_package(SDL2 REQUIRED)

# Debian's libimgui.a lacks the backend for SDL_Renderer, and ships its source among the documentation.
set(backend imgui_impl_sdlrenderer.cpp)
set(examples usr/share/doc/libimgui-dev/examples/backends)
set(recovered ${CMAKE_CURRENT_BINARY_DIR}/libimgui-dev)
if(NOT EXISTS "${WAKA_IMGUI_BACKEND}" AND NOT EXISTS /${examples}/${backend} AND NOT EXISTS ${recovered}/${examples})
    message(STATUS "This system dropped ${backend} with its documentation: "
                   "recovering it into the build folder with `apt-get download libimgui-dev`")
    file(MAKE_DIRECTORY ${recovered})
    execute_process(COMMAND sh -c "apt-get download -qq libimgui-dev && dpkg-deb -x libimgui-dev_*.deb ."
                    WORKING_DIRECTORY ${recovered})
endif()
find_file(WAKA_IMGUI_BACKEND ${backend} PATHS /${examples} ${recovered}/${examples} NO_DEFAULT_PATH
          DOC "Dear ImGui's ${backend}")
if(NOT EXISTS "${WAKA_IMGUI_BACKEND}")
    message(FATAL_ERROR "Dear ImGui's ${backend} is missing. Run `apt-get update` and configure again, or pass "
                        "-DWAKA_IMGUI_BACKEND=FILE, or build without the window: `cmake --preset headless`.")
endif()

pkg_get_variable(imgui_include_root imgui includedir)
add_library(waka_imgui_backend STATIC ${WAKA_IMGUI_BACKEND})
set_target_properties(waka_imgui_backend PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(waka_imgui_backend PRIVATE -w)
target_include_directories(waka_imgui_backend SYSTEM PUBLIC ${imgui_include_root}/backends)
target_link_libraries(waka_imgui_backend PUBLIC PkgConfig::imgui SDL2::SDL2)

waka_module(player PUBLIC waka_gui SDL2::SDL2 PRIVATE waka_imgui_backend)

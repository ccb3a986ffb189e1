find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WAKA_HEADLESS)
    list(FILTER sources EXCLUDE REGEX "/play_command.cpp$")
endif()
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
# Objects, since nothing refers to a command: each adds itself to the program.
add_library(waka_cli OBJECT ${sources})
target_link_libraries(waka_cli PRIVATE CLI11::CLI11 waka_line_editor)
foreach(module base z80 board host builtin roms media ghosts replay lab expr debug homebrew regress diff search cabinet dap gui player)
    target_link_libraries(waka_cli PUBLIC $<TARGET_NAME_IF_EXISTS:waka_${module}>)
endforeach()
target_compile_definitions(waka_cli PUBLIC WAKA_VERSION="${PROJECT_VERSION}" WAKA_HEADLESS=$<BOOL:${WAKA_HEADLESS}>)

add_executable(waka main.cpp)
target_link_libraries(waka PRIVATE waka_cli)

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
waka_module(gui PUBLIC waka_cabinet waka_debug PkgConfig::imgui)

file(GLOB debugger_windows CONFIGURE_DEPENDS debugger/*.cpp)
target_sources(waka_gui PRIVATE ${debugger_windows})

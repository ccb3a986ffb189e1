pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
waka_module(gui PUBLIC waka_cabinet waka_debug PkgConfig::imgui)

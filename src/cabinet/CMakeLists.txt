find_package(tomlplusplus REQUIRED)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
waka_module(cabinet PUBLIC waka_debug waka_lab waka_replay waka_ghosts
            PRIVATE waka_media PkgConfig::samplerate tomlplusplus::tomlplusplus)
# An object of its own, so that the RetroArch core can do without the debugger.
set_source_files_properties(debugging.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(tomlplusplus REQUIRED)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
waka_module(cabinet PUBLIC waka_replay waka_ghosts
            PRIVATE waka_media PkgConfig::samplerate tomlplusplus::tomlplusplus)

find_package(tomlplusplus REQUIRED)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
waka_module(cabinet PUBLIC waka_support PRIVATE PkgConfig::samplerate tomlplusplus::tomlplusplus)

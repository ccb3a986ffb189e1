if(EMSCRIPTEN)
    # A browser has POSIX files, in memory. Each file of web/ takes the place of the others of its name.
    waka_module(host PUBLIC waka_base)
    get_target_property(sources waka_host SOURCES)
    list(FILTER sources EXCLUDE REGEX "/(windows/[^/]*|(line_editor|thread_pool).cpp|(host|posix)/(child_process|folders|log|unicode|xml).cpp)$")
    set_property(TARGET waka_host PROPERTY SOURCES ${sources})
    target_link_options(waka_host INTERFACE -lembind)
    return()
endif()

find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibXml2 REQUIRED)
find_package(spdlog REQUIRED)
waka_module(host HOT PUBLIC waka_base Threads::Threads PRIVATE ICU::uc LibXml2::LibXml2 spdlog::spdlog)
# An object of its own, so that the RetroArch core can link another in its place and do without libxml2.
set_source_files_properties(xml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Of posix/ and windows/, only one is built.
set(system posix)
set(other_system windows)
if(WIN32)
    set(system windows)
    set(other_system posix)
endif()
get_target_property(sources waka_host SOURCES)
list(FILTER sources EXCLUDE REGEX "/((${other_system}|web)/[^/]*|line_editor.cpp)$")
set_property(TARGET waka_host PROPERTY SOURCES ${sources})

if(SKBUILD)  # the Python package has no prompt
    return()
endif()
add_library(waka_line_editor STATIC ${system}/line_editor.cpp)
target_link_libraries(waka_line_editor PUBLIC waka_host)
if(WIN32)
    target_link_libraries(waka_host PRIVATE shlwapi)
else()
    pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
    target_link_libraries(waka_line_editor PRIVATE PkgConfig::libedit)
endif()

waka_module(homebrew PUBLIC waka_roms PRIVATE waka_debug waka_media)

# One {name, contents} row for each file of project/.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/project project/*)
set(rows "")
foreach(name IN LISTS names)
    waka_string_literal(contents ${CMAKE_CURRENT_SOURCE_DIR}/project/${name})
    string(APPEND rows "{\"${name}\", ${contents}},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/project.inc CONTENT "${rows}")
target_include_directories(waka_homebrew PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

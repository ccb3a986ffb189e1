waka_module(builtin PUBLIC waka_base)

# Embeds image/ and every folder in released/, as one {image, name, contents} row for each file.
file(GLOB released LIST_DIRECTORIES true CONFIGURE_DEPENDS released/*)
set(names pacman.6e pacman.6f pacman.6h pacman.6j pacman.5e pacman.5f
          82s123.7f 82s126.4a 82s126.1m 82s126.3m game.sym)
set(index 0)
set(rows "")
foreach(folder ${CMAKE_CURRENT_SOURCE_DIR}/image ${released})
    if(NOT IS_DIRECTORY ${folder})
        continue()
    endif()
    foreach(name IN LISTS names)
        waka_string_literal(contents ${folder}/${name})
        string(APPEND rows "{${index}, \"${name}\", ${contents}},\n")
    endforeach()
    math(EXPR index "${index} + 1")
endforeach()
file(CONFIGURE OUTPUT embedded/images.inc CONTENT "${rows}")
target_include_directories(waka_builtin PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

waka_embed(waka_builtin probe_program probe/probe.6e)
waka_embed(waka_builtin probe_source probe/probe.asm)
# A test stands in for builtin.cpp alone.
set_target_properties(waka_builtin PROPERTIES UNITY_BUILD OFF)

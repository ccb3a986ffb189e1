# Each folder is a target, and includes only folders that come before it.
foreach(folder base z80 board host builtin roms media ghosts replay lab expr debug homebrew regress diff search cabinet frontends)
    if(NOT (EMSCRIPTEN AND folder MATCHES "^(homebrew|regress|diff|search)$"))
        add_subdirectory(${folder})
    endif()
endforeach()

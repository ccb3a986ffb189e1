# Each folder is a target, and includes only folders that come before it.
foreach(folder base z80 board host builtin roms media ghosts replay lab expr debug homebrew regress diff search automation learning cabinet frontends)
    if(NOT (EMSCRIPTEN AND folder MATCHES "^(homebrew|regress|diff|search|automation|learning)$") AND
       NOT (SKBUILD AND folder MATCHES "^(homebrew|diff|search|cabinet)$"))
        add_subdirectory(${folder})
    endif()
endforeach()

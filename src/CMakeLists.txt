# Each folder is a target, and includes only folders that come before it.
foreach(folder base z80 board host builtin roms media replay ghosts expr debug regress diff search cabinet frontends)
    add_subdirectory(${folder})
endforeach()

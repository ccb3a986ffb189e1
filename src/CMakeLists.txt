# Each folder is a target, and includes only folders that come before it.
set(folders base z80 board host builtin roms media replay ghosts expr debug regress diff search api cabinet)
if(NOT WAKA_HEADLESS)
    list(APPEND folders gui player)
endif()
foreach(folder IN LISTS folders ITEMS libretro cli)
    add_subdirectory(${folder})
endforeach()

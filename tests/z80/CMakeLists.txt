waka_tests(z80 waka_z80_buses ${WAKA_Z80EX} ${WAKA_Z80EX_DASM})
add_dependencies(waka_z80_tests waka waka-z80)

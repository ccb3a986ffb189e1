waka_module(z80 HOT PUBLIC waka_support)

# Link this wherever the CPU runs. clang-tidy rejects GCC's own flags, so the lint preset goes without.
add_library(waka_z80_dispatch INTERFACE)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    target_compile_options(waka_z80_dispatch INTERFACE
        # One jump for each opcode table, not a tree of tests that the host mispredicts one by one.
        -fno-bit-tests --param=jump-table-max-growth-ratio-for-speed=5000
        # The loop's test falls through into the next fetch.
        -freorder-blocks-algorithm=simple
        # Hot scalars stay out of vector registers.
        -fno-tree-slp-vectorize)
endif()

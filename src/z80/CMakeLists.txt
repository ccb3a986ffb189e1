waka_module(z80 HOT PUBLIC waka_support)

# Link this wherever the CPU runs. GCC would split the sparser opcode tables into trees of tests,
# each of which the host mispredicts, and would pack hot scalars into vector registers.
add_library(waka_z80_dispatch INTERFACE)
target_compile_options(waka_z80_dispatch INTERFACE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<BOOL:${CMAKE_EXPORT_COMPILE_COMMANDS}>>>:-fno-tree-slp-vectorize -fno-bit-tests --param=jump-table-max-growth-ratio-for-speed=5000>)

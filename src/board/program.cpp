#include "board/program.hpp"

namespace waka::board {

Program::Program(const RomImage& image)
    : kit_(*image.kit),
      kit_follows_bus_(kit_.follows_bus()),
      decoder_(kit_.detours),
      banks_(kit_.make_banks != nullptr ? kit_.make_banks(image.program)
                                        : std::vector{mirrored_bank(image.program)}) {
    trap_banks_.fill(kNoTrap);
    for (const Trap& trap : kit_.traps) trap_banks_[trap.first / Trap::kLength] = trap.bank;
}

}  // namespace waka::board

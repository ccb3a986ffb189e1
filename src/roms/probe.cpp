#include "roms/probe.hpp"

#include <algorithm>

#include "builtin/probe.hpp"
#include "roms/identify/assembly.hpp"

namespace waka::roms {

RomSet probe_set() {
    constexpr u8 kErased = 0xff;
    RomSet set = builtin_set(std::nullopt);
    for (FoundChip& found : set.chips) {
        const Chip& chip = *found.chip;
        if (chip.role != Role::Program) continue;
        const Bytes blank(chip.size, kErased);
        found =
            found_chip(chip, chip.offset == 0 ? builtin::probe_program() : ByteView(blank), found.file, {});
    }
    set = assemble(default_set(), std::move(set.chips), std::string(kBuiltinName));
    for (FoundChip& found : set.chips) {
        if (found.state == ChipState::Modified) found.state = ChipState::Good;
    }
    set.name = kProbeName;
    set.title = "the test ROM for real boards";
    set.based_on_builtin = true;
    set.notes.clear();
    return set;
}

bool holds_probe(const RomSet& set) {
    return std::ranges::equal(set.chips.front().contents, builtin::probe_program());
}

}  // namespace waka::roms

#pragma once

#include "roms/readers/dump.hpp"
#include "roms/rom_set.hpp"

namespace waka::roms {

/// All that one folder or file turned out to hold.
struct Inventory {
    /// The one that would run comes first. Any of them may lack chips.
    std::vector<RomSet> sets;
    /// Files that look like chips and are in none of the sets.
    std::vector<std::string> unused;
    /// Whether the first set was put together by socket names, and so may be anything.
    bool guessed = false;
    /// The first set lacks chips, and other files stand in their place, so the dump is of something else.
    bool is_unknown = false;
};

struct Extras {
    /// Only the set in the subfolder of this name: see `hack_of_folder`.
    std::string_view hack;
    /// A copy of `only` that gives what the dump lacks, in the parent's stead.
    const RomSet* lender = nullptr;
};

/// The sets in a dump, or with `only` just that one. Chips that a clone lacks are sought in its parent,
/// beside the dump and in `folders`. Throws a UserError if the dump is a game for another board.
Inventory recognise(Dump dump, const KnownSet* only, std::span<const Path> folders,
                    const Extras& extras = {});

}  // namespace waka::roms

#pragma once

#include "roms/loader.hpp"

/// What `waka roms` prints.
namespace waka::roms {

/// One screen: the chosen set chip by chip, then the others by name.
std::string verdict_text(const Inventory& inventory);

/// Every set, chip by chip.
std::string verdict_json(const Inventory& inventory);

/// The known sets.
std::string catalog_text();

/// A set's buttons, its DIP switches and how its monitor stands.
std::string controls_text(const KnownSet& set);
std::string catalog_json();

/// "good", "modified" or "incomplete".
std::string_view status_of(const RomSet& set);

/// "good", "modified", "missing" or "wrong size".
std::string_view status_of(const FoundChip& found);

/// Those of the set, and the one about the self-test that would be noise each time homebrew runs.
std::vector<std::string> all_warnings_of(const RomSet& set);

}  // namespace waka::roms

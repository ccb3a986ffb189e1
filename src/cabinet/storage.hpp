#pragma once

#include <optional>
#include <string>

#include "host/folders.hpp"
#include "roms/rom_set.hpp"

namespace waka::cabinet {

/// Where the player's files go. For a user with no home, asking for a place throws a UserError.
struct Storage {
    std::optional<Path> config = config_folder();
    std::optional<Path> data = data_folder();

    [[nodiscard]] Path settings_file() const;
    [[nodiscard]] Path score_file(const roms::RomSet& set) const;
    [[nodiscard]] Path slot_file(const roms::RomSet& set, int slot) const;
    [[nodiscard]] Path bests_file(const roms::RomSet& set) const;
    [[nodiscard]] Path my_games_file() const;
    [[nodiscard]] Path played_states_file() const;
    [[nodiscard]] Path unfinished_folder(const roms::RomSet& set) const;

    /// Makes `folder` among the data, and returns a free name in it.
    [[nodiscard]] Path new_file(std::string_view folder, const roms::RomSet& set,
                                std::string_view extension) const;
};

}  // namespace waka::cabinet

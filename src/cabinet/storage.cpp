#include "cabinet/storage.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "cabinet/high_score.hpp"
#include "host/free_names.hpp"

namespace waka::cabinet {
namespace {

const Path& required(const std::optional<Path>& folder, std::string_view variable) {
    if (folder) return *folder;
    throw UserError("HOME", "is not set, so there is nowhere to keep this",
                    fmt::format("Set HOME or {}.", variable));
}

}  // namespace

Path Storage::settings_file() const { return required(config, "XDG_CONFIG_HOME") / "settings.toml"; }

Path Storage::score_file(const roms::RomSet& set) const {
    return required(data, "XDG_DATA_HOME") / "scores" / score_file_name(set.program_crc);
}

Path Storage::slot_file(const roms::RomSet& set, int slot) const {
    return required(data, "XDG_DATA_HOME") / "states" /
           fmt::format("{}-{:08x}-{}.state", set.name, set.program_crc, slot);
}

Path Storage::bests_file(const roms::RomSet& set) const {
    return score_file(set).replace_extension(".levels");
}

Path Storage::my_games_file() const { return required(data, "XDG_DATA_HOME") / "my-games"; }

Path Storage::played_states_file() const { return required(data, "XDG_DATA_HOME") / "played-states"; }

Path Storage::unfinished_folder(const roms::RomSet& set) const {
    return required(data, "XDG_DATA_HOME") / "unfinished" /
           fmt::format("{}-{:08x}", set.name, set.program_crc);
}

Path Storage::new_file(std::string_view folder, const roms::RomSet& set, std::string_view extension) const {
    const Path parent = required(data, "XDG_DATA_HOME") / folder;
    make_folders(parent);
    return free_name(parent, set.name, extension);
}

}  // namespace waka::cabinet

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/files.hpp"
#include "replay/event.hpp"

namespace waka::replay {

constexpr std::size_t kMaxCheatFileSize = kMiB;
constexpr std::size_t kMaxCheats = 2000, kMaxCheatOptions = 256;
/// Of all the options of all the cheats in a file.
constexpr std::size_t kMaxWritesInCheatFile = 100'000;

struct Cheat {
    /// One of its settings, such as a level. Most cheats have only one.
    struct Option {
        std::string name;
        CheatWrites writes;
    };

    std::string name;
    std::vector<Option> options;  // none if it is not supported
    std::string unsupported;      // why, such as "it has a condition"

    /// The option that is on, or null.
    [[nodiscard]] const Option* chosen_in(const SetCheats& on) const;
    /// `on`, with that option of this cheat, or with null none. Throws a UserError past a limit.
    [[nodiscard]] SetCheats choose(const Option* option, SetCheats on) const;
};

/// Reads FBNeo's .ini, RetroArch's .cht or MAME's .xml, telling them apart by content.
/// Throws a UserError that blames `name`.
std::vector<Cheat> parse_cheats(ByteView contents, std::string_view name);
std::vector<Cheat> read_cheats(const Path& file);

/// They take the place of any that have the same names.
void add_cheats(std::vector<Cheat>& all, std::vector<Cheat> more);

/// Names those that are not supported, with the reasons. Empty if all are.
std::string describe_unsupported(std::span<const Cheat> cheats);

/// `on`, with the cheat that `wanted` names as `NAME`, `NAME=OPTION` or `NAME=off`, in any letter case.
/// Throws a UserError that blames `place`.
SetCheats with_cheat(std::span<const Cheat> cheats, std::string_view wanted, SetCheats on,
                     std::string_view place);

}  // namespace waka::replay

#pragma once

#include "board/video/picture.hpp"
#include "roms/rom_set.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostRememberedGames = 200;
constexpr std::size_t kMostMyGamesBytes = 1 * kMiB;

/// A row of the list of games.
struct ListedGame {
    std::string name, title;
    std::string roms, set;  // as a roms::Request has them: "builtin" or a whole path, and any `--set`

    [[nodiscard]] bool is_builtin() const { return roms == "builtin"; }
    [[nodiscard]] bool is_same_as(const ListedGame& other) const {
        return name == other.name && roms == other.roms;
    }
    bool operator==(const ListedGame&) const = default;
};

/// What finds a loaded set again from any folder, without its patches.
ListedGame listing_of(const roms::Request& request, const roms::RomSet& set);

/// The games that have been opened, the latest first, as their file has them.
std::string format_my_games(const std::vector<ListedGame>& games);
/// Nothing if the text is damaged.
std::optional<std::vector<ListedGame>> parse_my_games(std::string_view text);
/// None if there is no file. A damaged one is renamed, and then a UserError says so.
std::vector<ListedGame> read_my_games(const Path& file);

/// Makes it the latest. Until a dump has been opened there is nothing to remember.
void remember_game(const Path& file, const ListedGame& game);
void forget_game(const Path& file, const ListedGame& game);

/// The built-in game, and then by title those that are remembered or lie in the folders.
std::vector<ListedGame> list_games(std::vector<ListedGame> remembered, const std::vector<Path>& folders);

/// Its first maze, or else what it shows after a while. It runs the game, which takes some hundredths of a
/// second. Null if it cannot be loaded.
std::shared_ptr<const board::Picture> portrait_of(const roms::Request& request);

}  // namespace waka::cabinet

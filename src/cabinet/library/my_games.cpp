#include "cabinet/library/my_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cabinet/stored_file.hpp"
#include "host/text.hpp"
#include "replay/opening.hpp"

namespace waka::cabinet {
namespace {

constexpr std::string_view kMyGamesTag = "waka-games 1";

std::string line_for(const ListedGame& game) {
    return fmt::format("{}\t{}\t{}\t{}\n", game.name, game.title, game.set, game.roms);
}

/// A pipe cannot be opened again, and a name with a tab or a line's end in it would not read back.
bool can_be_remembered(const ListedGame& game) {
    std::error_code error;
    const bool lasts = game.is_builtin() || std::filesystem::is_regular_file(game.roms, error) ||
                       std::filesystem::is_directory(game.roms, error);
    return lasts && parse_my_games(clean_text(bytes_of(format_my_games({game})))) == std::vector{game};
}

std::vector<ListedGame> without_game(std::vector<ListedGame> games, const ListedGame& game) {
    std::erase_if(games, [&](const ListedGame& other) { return other.is_same_as(game); });
    return games;
}

}  // namespace

ListedGame listing_of(const roms::Request& request, const roms::RomSet& set) {
    const roms::RomSet& own = set.without_patches();
    if (request.roms == "builtin" || own.source == "builtin") return {own.name, own.title, "builtin"};
    const Path given = real_path(request.roms), found = real_path(own.source);
    std::error_code error;
    if (!request.roms.empty() && (given == found || std::filesystem::is_regular_file(given, error)))
        return {own.name, own.title, given.string(), request.set};
    return {own.name, own.title, found.string(), own.name};
}

std::string format_my_games(const std::vector<ListedGame>& games) {
    std::string text = fmt::format("{}\n", kMyGamesTag);
    for (const ListedGame& game : games) text += line_for(game);
    return text;
}

std::optional<std::vector<ListedGame>> parse_my_games(std::string_view text) {
    const auto lines = lines_under(kMyGamesTag, text);
    if (!lines || lines->size() > kMostRememberedGames) return std::nullopt;
    std::vector<ListedGame> games;
    for (const std::string_view line : *lines) {
        const std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() != 4 || trim(fields[3]).empty()) return std::nullopt;
        games.push_back(
            {std::string(fields[0]), std::string(fields[1]), std::string(fields[3]), std::string(fields[2])});
    }
    return games;
}

std::vector<ListedGame> read_my_games(const Path& file) {
    return read_stored(file, kMostMyGamesBytes, parse_my_games);
}

void remember_game(const Path& file, const ListedGame& game) {
    const std::vector<ListedGame> before = read_my_games(file);
    if ((before.empty() ? game.is_builtin() : before.front() == game) || !can_be_remembered(game)) return;
    std::vector<ListedGame> games = without_game(before, game);
    games.insert(games.begin(), game);
    games.resize(std::min(games.size(), kMostRememberedGames));
    write_stored(file, format_my_games(games));
}

void forget_game(const Path& file, const ListedGame& game) {
    write_stored(file, format_my_games(without_game(read_my_games(file), game)));
}

std::vector<ListedGame> list_games(std::vector<ListedGame> remembered, const std::vector<Path>& folders) {
    std::vector<ListedGame> games = std::move(remembered);
    std::erase_if(games, [](const ListedGame& game) { return game.is_builtin(); });
    for (const roms::Game& found : roms::find_games(folders)) {
        const ListedGame game{found.name, found.title, real_path(found.path).string(), found.name};
        games = without_game(std::move(games), game);
        games.push_back(game);
    }
    // Not in the order of their use, or stepping through them would go back and forth between two.
    std::ranges::sort(games, {},
                      [](const ListedGame& game) { return std::tie(game.title, game.name, game.roms); });
    const roms::Request builtin{.roms = "builtin"};
    games.insert(games.begin(), listing_of(builtin, roms::load(builtin)));
    return games;
}

std::shared_ptr<const board::Picture> portrait_of(const roms::Request& request) {
    constexpr int kFramesIntoMaze = 90;  // time for the ghosts to spread out
    try {
        const roms::RomSet set = roms::load(request);
        replay::Timeline run(
            {std::make_shared<const board::Roms>(set.image), board::Timing::Board, set.default_dsw}, {},
            replay::Timeline::Snapshots::Off);
        replay::start_game(run);
        for (int frame = 0; frame < kFramesIntoMaze; ++frame) run.run_frame();
        return std::make_shared<const board::Picture>(run.machine().picture());
    } catch (const UserError&) {
        return nullptr;
    }
}

}  // namespace waka::cabinet

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontends/gui/menu.hpp"
#include "frontends/gui/rows.hpp"

namespace waka::gui {

void Menu::list_games() {
    games_ = cabinet_.games();
    // A missing dump may have come back.
    std::erase_if(portraits_, [](const auto& portrait) { return portrait.second == nullptr; });
}

void Menu::paint_next_portrait() {
    for (const cabinet::ListedGame& game : games_) {
        const auto [portrait, is_new] = portraits_.try_emplace({game.roms, game.name});
        if (!is_new) continue;
        portrait->second = cabinet::portrait_of(cabinet_.request_for(game));
        return;
    }
}

Page Menu::games_page() {
    Page page{"Games", games_.size() > 1 ? "Those that you have opened, and those in your ROM folders"
                                         : "waka comes with no other ROM. Add a dump of your own"};
    const cabinet::ListedGame playing = cabinet_.listing();
    for (const cabinet::ListedGame& game : games_) {
        const auto portrait = portraits_.find({game.roms, game.name});
        const bool is_tried = portrait != portraits_.end();
        Row row{.label = game.title,
                .value = game.is_builtin() ? "Comes with waka" : game.name,
                .help = game.is_builtin() ? "The built-in game."
                                          : short_name_of(game.roms) + "\nDelete or X forgets it.",
                .marked = game.is_same_as(playing),
                .press =
                    [this, game] {
                        if (cabinet_.load_game(game.roms, game.set)) close();
                    },
                .tall = true,
                .picture = is_tried ? portrait->second : nullptr,
                .detail = is_tried && !portrait->second ? "Cannot be loaded. Has it moved?" : ""};
        const auto forget = [this, game] {
            cabinet_.forget(game);
            list_games();
            if (std::ranges::any_of(games_, [&](const auto& other) { return other.is_same_as(game); }))
                cabinet_.notices().show("It lies in one of your ROM folders, so it stays in the list",
                                        "game");
        };
        if (!game.is_builtin()) row.clear = forget;
        page.rows.push_back(std::move(row));
    }

    const auto& data = cabinet_.storage().data;
    const auto start_browsing = [this, playing] {
        enter(PageId::Browse);
        browse(!folder_.empty()       ? folder_
               : playing.is_builtin() ? real_path(expand_home("~/") / ".")
                                      : Path(playing.roms).parent_path());
    };
    page.rows.push_back(
        {.look = Row::Look::Link,
         .label = "Add a game",
         .value = "Find a zip, a 7z or a folder of chips",
         .help = fmt::format("Or drop it on this window, or put it in {}a folder that WAKA_ROMS names.",
                             data ? short_name_of(*data) + " or " : ""),
         .press = start_browsing,
         .tall = true});
    return page;
}

void Menu::browse(const Path& folder) {
    const Path left = std::exchange(folder_, folder.has_filename() ? folder : folder.parent_path());
    listing_ = cabinet::list_folder(folder_);
    const auto came_from = std::ranges::find(listing_.folders, left);
    constexpr int kRowsAboveFolders = 2;
    place().row = came_from == listing_.folders.end()
                      ? 0
                      : kRowsAboveFolders + static_cast<int>(came_from - listing_.folders.begin());
}

Page Menu::browse_page() {
    const auto opening = [this](const Path& path) {
        return [this, path] {
            if (cabinet_.open_file(path)) close();
        };
    };
    Page page{"Add a game",
              listing_.problem.empty() ? short_name_of(folder_) : listing_.problem,
              {
                  {.label = "Up one folder",
                   .help = short_name_of(folder_.parent_path()),
                   .press = [this] { browse(folder_.parent_path()); }},
                  {.label = "Play this folder",
                   .help = "For a dump that is loose chips.",
                   .press = opening(folder_)},
              }};
    for (const Path& folder : listing_.folders) {
        page.rows.push_back({.look = Row::Look::Link,
                             .label = (folder.has_filename() ? folder.filename() : folder).string(),
                             .press = [this, folder] { browse(folder); }});
    }
    for (const Path& file : listing_.files) {
        page.rows.push_back({.label = file.filename().string(),
                             .help = "Dumps, recordings, states, patches and cheat files all open here.",
                             .press = opening(file)});
    }
    return page;
}

Page Menu::recordings_page() {
    Page page{"Recordings", cabinet_.game().set().title};
    for (const cabinet::ListedRecording& recording : recordings_) {
        const auto watch = [this, path = recording.path] {
            if (cabinet_.open_file(path)) close();
        };
        const auto race = [this, path = recording.path] {
            if (cabinet_.play_against(path)) close();
        };
        page.rows.push_back(
            {.look = Row::Look::Buttons,
             .label = recording.path.stem().string(),
             .value = recording.description,
             .help = "To follow it is to play against it: its Pac-Man is a shadow, and its route a line.",
             .buttons = {{"Watch", watch}, {"Follow", race}},
             .two_lines = true});
        if (!cabinet_.game().shows_progress()) page.rows.back().buttons.pop_back();
    }
    const auto save = [this] {
        cabinet_.perform(cabinet::Action::SaveRecording);
        back();
        enter(PageId::Recordings);
    };
    page.rows.push_back({.label = "Save this run",
                         .value = "From power-on, or from the state that it began at",
                         .help = "There is no need to start recording.",
                         .press = save,
                         .two_lines = true});
    return page;
}

Row Menu::position_row(const cabinet::Readout::Position& position) {
    const auto seek = [this](int percent) { cabinet_.seek(percent / 100.0); };
    return slider_row(position.text, static_cast<int>(std::lround(position.share * 100)), {0, 100, 2}, seek,
                      "The place in this recording. The bar below the picture can be dragged too.");
}

}  // namespace waka::gui

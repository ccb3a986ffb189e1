#include <fmt/format.h>

#include <algorithm>

#include "cabinet/practice/level_names.hpp"
#include "frontends/gui/menu.hpp"
#include "frontends/gui/rows.hpp"

namespace waka::gui {

Page Menu::practice_page() {
    cabinet::Settings& settings = cabinet_.settings();
    cabinet::Game& game = cabinet_.game();
    Page page{"Practice", "It never touches the high score"};
    if (cabinet_.coach().takes_start_level(game)) {
        page.rows = {
            link_row("Start on a level", PageId::Levels, "", "By fruit and key, up to the split screen."),
            command_row("Restart the level", cabinet::Action::RestartLevel,
                        "Goes back to its start, with the score and lives that you had then."),
            {.label = game.end_of_recording() ? "Play against this recording" : "Play against this run",
             .help =
                 "Its Pac-Man is a shadow, and its route a line. Recordings has those that you have saved.",
             .press =
                 [this] {
                     if (cabinet_.play_against_this_run()) close();
                 }},
            link_row("Level times", PageId::Times, "", "Each level's time and score, beside your best."),
            setting_row("Always show the times", settings.show_times, "In practice they show anyway."),
        };
    } else {
        page.subtitle = "This program's levels cannot be chosen";
    }
    page.rows.push_back(
        setting_row("Show the stick", settings.show_stick, "As the game sees it, also in a recording."));
    page.rows.push_back(slider_row(
        "Speed", cabinet_.speed(), cabinet::kSpeedRange, [this](int percent) { cabinet_.set_speed(percent); },
        "The sound keeps its pitch. A game with slow motion in it sets no high score."));
    if (game.is_practice()) {
        page.rows.push_back({.label = "End practice",
                             .help = "Goes back to the game that you left, at full speed.",
                             .press = [this] {
                                 close();
                                 cabinet_.end_practice();
                             }});
    }
    return page;
}

Page Menu::levels_page() {
    const roms::RomSet& set = cabinet_.game().set();
    const auto start_on = [this](int level) {
        return [this, level] {
            if (cabinet_.start_practice({level, setup_.players, setup_.dsw})) close();
        };
    };
    Page page{"Start on a level", set.title};
    page.rows.push_back(choice_row("Players", setup_.players, {1, 2}, std::to_string(setup_.players),
                                   "Both start on the level."));
    if (const roms::Dip* dip = cabinet::difficulty_switch(set)) {
        const board::Switches dsw = setup_.dsw.value_or(set.default_dsw);
        const auto step = [this, dip, dsw](int by) { setup_.dsw = stepped_dip(*dip, dsw, by); };
        page.rows.push_back({Row::Look::Choice, std::string(dip->label), std::string(dip->chosen(dsw).label),
                             "The DIP switch, for this practice only.", false, 0, [step] { step(1); }, step});
    }
    for (const int level : cabinet::notable_levels()) {
        const std::string name = cabinet::level_name(set.family, level),
                          number = fmt::format("Level {}", level);
        const bool is_own_name =
            !name.empty() && (set.family == roms::Family::PacMan || set.family == roms::Family::MsPacMan);
        page.rows.push_back(
            {.label = is_own_name ? name : number,
             .value = is_own_name ? number : name,
             .help = "Starts a game there. Ending practice goes back to the one that you leave.",
             .press = start_on(level)});
    }
    Row other = choice_row("Any level", setup_.level, {1, replay::kLastLevel}, std::to_string(setup_.level),
                           "Left and right choose it, and Enter or A starts it.");
    other.press = start_on(setup_.level);
    page.rows.push_back(std::move(other));
    return page;
}

Page Menu::times_page() {
    Page page{"Level times", "Time in the maze, and the points of that level"};
    for (const auto& [level, latest, best] : cabinet_.coach().table(cabinet_.game())) {
        page.rows.push_back({.label = fmt::format("Level {}{}{}", level, latest.empty() ? "" : ": ", latest),
                             .value = best.empty() ? "No best yet" : "Best: " + best,
                             .help = "Practice can set a best. Cheats, slow motion and recordings cannot.",
                             .two_lines = true});
    }
    if (page.rows.empty()) page.rows.push_back({.label = "Clear a level, and it shows here"});
    return page;
}

}  // namespace waka::gui

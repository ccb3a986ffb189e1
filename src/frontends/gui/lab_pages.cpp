#include <fmt/format.h>

#include "frontends/gui/menu.hpp"
#include "frontends/gui/rows.hpp"

namespace waka::gui {
namespace {

using ghosts::Actor;

/// Steps through some words, and round again.
Row word_row(std::string label, std::span<const std::string_view> words, int chosen,
             const std::function<void(int)>& choose, std::string help) {
    const auto step = [choose, chosen, count = static_cast<int>(words.size())](int by) {
        choose((chosen + by + count) % count);
    };
    return {Row::Look::Choice,
            std::move(label),
            std::string(words[chosen]),
            std::move(help),
            false,
            0,
            [step] { step(1); },
            step};
}

std::string title_of(Actor actor) {
    return std::string(actor == Actor::Pacman ? "Pac-Man" : title_of(*ghost_of(actor)));
}

Row presence_row(cabinet::Cabinet& cabinet, const ghosts::RamDump& ram, Actor actor) {
    enum Presence { Moves, Still, Removed };
    static constexpr std::array<std::string_view, 3> kWords{"Moves", "Still", "Removed"};
    const std::optional<ghosts::Ghost> ghost = ghost_of(actor);
    const Presence now = ghost && is_removed(ram, *ghost) ? Removed : is_still(ram, actor) ? Still : Moves;
    const auto choose = [&cabinet, actor, ghost, now](int wanted) {
        if (now == Removed && !cabinet.arrange(cabinet::return_of(cabinet.game().state().dump_ram(), *ghost)))
            return;
        if (wanted == Removed) cabinet.arrange(ghosts::Remove{*ghost});
        if (wanted == Still) cabinet.arrange(ghosts::Still{actor});
        if (wanted == Moves && now == Still) cabinet.arrange(ghosts::Free{actor});
    };
    return word_row(
        title_of(actor), std::span(kWords).first(ghost ? 3 : 2), now, choose,
        "For the rest of this life. With the overlay on, Shift and a click keeps an actor still.");
}

}  // namespace

Page Menu::lab_page() {
    cabinet::LabBench& bench = cabinet_.bench();
    const cabinet::Bindings& bindings = cabinet_.settings().bindings;
    const std::optional<ghosts::Ghost> only = bench.style().only;
    const auto step_ghost = [&bench](int by) {
        bench.turn_overlay(true);
        bench.style().step_ghost(by);
    };
    Page page{
        "Ghost lab",
        "Why the ghosts do what they do",
        {
            link_row("Lessons", PageId::Lessons, "",
                     "Short demonstrations, which you can pause and take over."),
            link_row("Sandbox", PageId::Sandbox, "",
                     "Keep actors still, turn or remove them, and hold the phase."),
            link_row("Maps", PageId::Maps, "", "Send a ghost from every tile at once."),
            command_row("Step by half-frames", cabinet::Action::HalfFrame,
                        fmt::format("Pauses, and magnifies each collision check. {} goes back.",
                                    bindings.key_label(cabinet::Action::HalfFrameBack))),
            toggle_row(
                "Overlay", bench.overlay_is_on(), [this] { cabinet_.perform(cabinet::Action::Ghosts); },
                "While it is on, drag an actor to move it, and click to turn it."),
            {Row::Look::Choice, "Ghosts shown", only ? std::string(title_of(*only)) : "All four",
             fmt::format("In play, {} steps through them.", bindings.key_label(cabinet::Action::NextGhost)),
             false, 0, [step_ghost] { step_ghost(1); }, step_ghost},
        },
    };
    for (const ghosts::LayerInfo& info : ghosts::kLayers) {
        const bool on = bench.style().shows(info.layer);
        const auto flip = [&bench, &info, on] {
            bench.turn_overlay(true);
            bench.style().set(info.layer, !on);
        };
        page.rows.push_back(toggle_row(std::string(info.label), on, flip, std::string(info.help)));
    }
    return page;
}

Page Menu::lessons_page() {
    Page page{"Lessons", cabinet_.game().set().title};
    const lab::Playback* playing = cabinet_.bench().lesson();
    for (const lab::Topic& topic : lab::all_topics()) {
        const auto open = [this, &topic] {
            if (cabinet_.open_lesson(topic)) close();
        };
        const std::string_view first_sentence =
            topic.introduction.substr(0, topic.introduction.find(". ") + 1);
        page.rows.push_back({Row::Look::Plain, std::string(topic.title), "", std::string(first_sentence),
                             playing != nullptr && playing->lesson().topic == &topic, 0, open});
    }
    return page;
}

Page Menu::sandbox_page() {
    const ghosts::RamDump ram = cabinet_.game().state().dump_ram();
    Page page{"Sandbox",
              ghosts::in_play(ram) ? "A game that is arranged sets no high score" : "No maze is in play"};
    static constexpr std::array<std::string_view, 3> kPhases{"Scatter", "Chase", "By the timer"};
    const std::optional<ghosts::Mode> held = ghosts::held_phase(ram);
    const auto hold = [this](int chosen) {
        cabinet_.arrange(
            ghosts::HoldPhase{chosen < 2 ? std::optional(static_cast<ghosts::Mode>(chosen)) : std::nullopt});
    };
    page.rows.push_back(word_row("Phase", kPhases, held ? static_cast<int>(*held) : 2, hold,
                                 "Holds scatter or chase for the rest of this life."));
    for (const Actor actor : ghosts::kActors) page.rows.push_back(presence_row(cabinet_, ram, actor));
    for (const Actor actor : ghosts::kActors) {
        page.rows.push_back(
            {.label = "Turn " + title_of(actor),
             .value = std::string(name_of(pose_of(ram, actor).way)),
             .help = "To the next open way, clockwise. With the overlay on, a click does the same.",
             .press = [this, actor] {
                 cabinet_.arrange(cabinet::quarter_turn(cabinet_.game().state().dump_ram(), actor));
             }});
    }
    return page;
}

Page Menu::maps_page() {
    using Kind = cabinet::MapShow::Kind;
    const auto map_row = [this](const char* label, Kind kind, const char* help) {
        const auto show = [this, kind] {
            if (cabinet_.show_map(kind, mapped_ghost_)) close();
        };
        return Row{.label = label, .help = help, .press = show};
    };
    return {
        "Maps",
        "Of the maze in play, from the program's own code",
        {
            word_row(
                "Ghost", ghosts::kGhostTitles, index_of(mapped_ghost_),
                [this](int chosen) { mapped_ghost_ = ghosts::kGhosts[chosen]; },
                "For Inky, Blinky stands still where he is now."),
            map_row("Where it ends up in chase", Kind::Chase,
                    "From every start, if Pac-Man stays as he is now."),
            map_row("Where it ends up in scatter", Kind::Scatter,
                    "From every start, with Pac-Man out of the way."),
            map_row("Where Pac-Man is in danger", Kind::Danger,
                    "For each tile, the share of its starts that catch him there."),
        },
    };
}

}  // namespace waka::gui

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

Row presence_row(cabinet::Cabinet& cabinet, const ghosts::RamDump& ram, Actor actor) {
    const auto choose = [&cabinet, actor](int wanted) {
        cabinet.set_presence(actor, static_cast<cabinet::Presence>(wanted));
    };
    return word_row(
        std::string(cabinet::title_of(actor)), cabinet::presence_labels(actor),
        static_cast<int>(cabinet::presence_of(ram, actor)), choose,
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
    const auto hold = [this](int chosen) { cabinet_.arrange(cabinet::choose_phase(chosen)); };
    page.rows.push_back(word_row("Phase", cabinet::kPhaseLabels, cabinet::phase_choice(ram), hold,
                                 "Holds scatter or chase for the rest of this life."));
    for (const Actor actor : ghosts::kActors) page.rows.push_back(presence_row(cabinet_, ram, actor));
    for (const Actor actor : ghosts::kActors) {
        page.rows.push_back(
            {.label = fmt::format("Turn {}", cabinet::title_of(actor)),
             .value = std::string(name_of(pose_of(ram, actor).way)),
             .help = "To the next open way, clockwise. With the overlay on, a click does the same.",
             .press = [this, actor] {
                 cabinet_.arrange(cabinet::quarter_turn(cabinet_.game().state().dump_ram(), actor));
             }});
    }
    return page;
}

Page Menu::maps_page() {
    Page page{"Maps", "Of the maze in play, from the program's own code"};
    page.rows.push_back(word_row(
        "Ghost", ghosts::kGhostTitles, index_of(mapped_ghost_),
        [this](int chosen) { mapped_ghost_ = ghosts::kGhosts[chosen]; },
        "For Inky, Blinky stands still where he is now."));
    for (const cabinet::MapShow::KindInfo& info : cabinet::MapShow::kKinds) {
        const auto show = [this, kind = info.kind] {
            if (cabinet_.show_map(kind, mapped_ghost_)) close();
        };
        page.rows.push_back(
            {.label = std::string(info.label), .help = std::string(info.help), .press = show});
    }
    return page;
}

}  // namespace waka::gui

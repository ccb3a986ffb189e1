#include "lab/lesson.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "lab/lessons/lessons.hpp"

namespace waka::lab {
namespace {

// clang-format off
constexpr auto kTopics = std::to_array<Topic>({
    {"choice", "How a ghost chooses",
     "A ghost knows no routes. At each fork it rules out walls and the way back, and takes the way that is nearest to its target in a straight line.",
     lessons::choice},
    {"targets", "The four targets",
     "All four ghosts steer alike. What makes them seem to have characters is the tile that each one aims at.",
     lessons::targets},
    {"overflow", "The overflow",
     "Pinky aims four tiles ahead of Pac-Man. When he faces up, a slip in the arithmetic sends her four to the left as well.",
     lessons::overflow},
    {"phases", "Phases and reversals",
     "A timer switches the ghosts between scattering to their corners and chasing. Each switch makes them all turn back.",
     lessons::phases},
    {"scatter-loops", "Scatter loops",
     "In scatter each ghost aims at a corner that it can never reach. Since it may not turn back, it ends up circling a block of wall.",
     lessons::scatter_loops},
    {"fright", "Fright and the way home",
     "An energizer takes the ghosts' targets away. One that is eaten gets a new target: the door of the house.",
     lessons::fright},
    {"elroy", "Elroy",
     "When few dots are left, Blinky becomes what players call Cruise Elroy: he speeds up, and no longer scatters.",
     lessons::elroy},
    {"no-turn-zones", "No-turn zones",
     "On a few tiles the ghosts make no choice at all, so there are junctions at which they cannot follow Pac-Man upward.",
     lessons::no_turn_zones},
    {"safe-spot", "The safe spot",
     "A ghost that only ever takes the nearest way can be trapped in a loop. On the right tile, Pac-Man can stand still while all four go round and round.",
     lessons::safe_spot},
    {"clyde", "Where Clyde catches you",
     "Within 8 tiles of Pac-Man, Clyde heads for his own corner instead. That makes him harmless, unless Pac-Man is on the way there.",
     lessons::clyde},
    {"head-fake", "The head-fake",
     "Pinky aims at where Pac-Man is looking. Face her from close by, and her target is behind her.",
     lessons::head_fake},
    {"same-moves", "Same moves, same ghosts",
     "Nothing in the game is left to chance, not even a fright. That is why a pattern that clears a maze once will clear it every time.",
     lessons::same_moves},
    {"pass-through", "The pass-through",
     "Twice a frame the game asks whether Pac-Man and a ghost are on the same tile. If they meet head-on at just the right moment, they never are.",
     lessons::pass_through},
    {"blue-check", "The second check",
     "While an energizer is active, a second check compares pixels. So a blue ghost cannot slip through Pac-Man as a hostile one can.",
     lessons::blue_check},
    {"kill-screen", "The kill screen",
     "The level is counted in one byte. On level 256 Pac-Man's count of fruit to draw comes to 0, which its loop takes for 256, and it draws over the maze.",
     lessons::kill_screen},
});
// clang-format on

}  // namespace

std::span<const Topic> all_topics() { return kTopics; }

const Topic& topic_named(std::string_view name) {
    std::array<std::string_view, kTopics.size()> names;
    std::ranges::transform(kTopics, names.begin(), &Topic::name);
    const auto found = std::ranges::find(names, lower_case(name));
    if (found != names.end()) return kTopics[found - names.begin()];
    throw UserError("lesson", fmt::format("there is none called {}", quote(name)),
                    fmt::format("{}The lessons are: {}.", did_you_mean(name, names), fmt::join(names, " ")));
}

Lesson make_lesson(const Topic& topic, const board::Machine& power_on, const roms::RomSet& set) {
    const auto cannot = [&](std::string_view reason) {
        return CannotShow(fmt::format("This program cannot show \"{}\": {}.", topic.title, reason));
    };
    try {
        Take take(power_on);
        topic.stage(take);
        return take.finish(topic, set);
    } catch (const CannotShow& reason) {
        throw cannot(reason.what());
    } catch (const UserError& refusal) {
        const std::string_view cause = split(refusal.what(), '\n').front();
        throw cannot(fmt::format("a scene could not be set ({})", cause));
    }
}

std::string text_of(const Lesson& lesson) {
    std::string text = fmt::format("{}\n{}\n", lesson.topic->title, lesson.topic->introduction);
    for (const Lesson::Step& step : lesson.steps)
        text += fmt::format("frame {}: {}\n", step.frame - 1, step.text);
    return text;
}

std::string recording_text(const Lesson& lesson) {
    return fmt::format("{}\n# {}\n", format_script(lesson.recording),
                       fmt::join(split(trim(text_of(lesson)), '\n'), "\n# "));
}

}  // namespace waka::lab

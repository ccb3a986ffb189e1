#pragma once

#include "ghosts/sandbox/arrangement.hpp"
#include "replay/start_level.hpp"

/// The sandbox as a menu or a page offers it.
namespace waka::cabinet {

std::string_view title_of(ghosts::Actor actor);

enum class Presence : u8 { Moves, Still, Removed };

/// In that order. Pac-Man cannot be removed.
std::span<const std::string_view> presence_labels(ghosts::Actor actor);
Presence presence_of(const ghosts::RamDump& ram, ghosts::Actor actor);

/// What takes it from the one that it has to `wanted`.
std::vector<ghosts::Arrangement> changes_for(const ghosts::RamDump& ram, ghosts::Actor actor,
                                             Presence wanted);

constexpr std::array<std::string_view, 3> kPhaseLabels{"Scatter", "Chase", "By the timer"};

/// Both count in kPhaseLabels.
int phase_choice(const ghosts::RamDump& ram);
ghosts::Arrangement choose_phase(int choice);

/// To the next tile of the maze that way, over any wall.
ghosts::Arrangement nudge(const ghosts::RamDump& ram, ghosts::Actor actor, ghosts::Direction way);

constexpr int kLastSceneLevel = replay::kLastLevel;
constexpr std::size_t kMostSceneLines = 20;

/// How to arrange a new game so that it is like one in play. The dots, the timers and any fright are not
/// kept.
struct Scene {
    int level = 1;
    std::vector<ghosts::Arrangement> arrangements;
};

/// It leaves out a ghost that is in the house. Throws a UserError if no maze is in play.
Scene scene_of(const ghosts::RamDump& ram);

/// Each line is one of a script's, without its frame. Throws a UserError that blames `place`.
Scene parse_scene(int level, std::span<const std::string> lines, std::string_view place);

}  // namespace waka::cabinet

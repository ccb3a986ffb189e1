#include "cabinet/lab/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cabinet/lab/dragging.hpp"

namespace waka::cabinet {
namespace {

/// The nearest that an arrangement can come to where it is.
std::optional<ghosts::Pose> pose_to_share(const ghosts::RamDump& ram, const ghosts::Maze& maze,
                                          ghosts::Actor actor) {
    ghosts::Pose pose = pose_of(ram, actor);
    pose.tile.x = std::clamp(pose.tile.x, 0, ghosts::kMazeWidth - 1);  // a tunnel goes on out of sight
    if (!maze.has(pose.tile)) return std::nullopt;
    // Until it reaches a tile's centre, a ghost still faces the way that it came.
    if (const auto ghost = ghost_of(actor); ghost && look_ahead(ram, *ghost) == pose.tile)
        pose.way = next_direction(ram, *ghost);
    return first_open(maze, actor, pose);
}

}  // namespace

std::string_view title_of(ghosts::Actor actor) {
    const std::optional<ghosts::Ghost> ghost = ghost_of(actor);
    return ghost ? ghosts::title_of(*ghost) : "Pac-Man";
}

std::span<const std::string_view> presence_labels(ghosts::Actor actor) {
    static constexpr std::array<std::string_view, 3> kLabels{"Moves", "Still", "Removed"};
    return std::span(kLabels).first(ghost_of(actor) ? 3 : 2);
}

Presence presence_of(const ghosts::RamDump& ram, ghosts::Actor actor) {
    if (const auto ghost = ghost_of(actor); ghost && is_removed(ram, *ghost)) return Presence::Removed;
    return is_still(ram, actor) ? Presence::Still : Presence::Moves;
}

std::vector<ghosts::Arrangement> changes_for(const ghosts::RamDump& ram, ghosts::Actor actor,
                                             Presence wanted) {
    const Presence now = presence_of(ram, actor);
    std::vector<ghosts::Arrangement> changes;
    if (wanted == now) return changes;
    if (const std::optional<ghosts::Ghost> ghost = ghost_of(actor)) {
        if (now == Presence::Removed) changes.push_back(return_of(ram, *ghost));
        if (wanted == Presence::Removed) changes.emplace_back(ghosts::Remove{*ghost});
    }
    if (wanted == Presence::Still) changes.emplace_back(ghosts::Still{actor});
    if (wanted == Presence::Moves && now == Presence::Still) changes.emplace_back(ghosts::Free{actor});
    return changes;
}

int phase_choice(const ghosts::RamDump& ram) {
    const std::optional<ghosts::Mode> held = ghosts::held_phase(ram);
    return held ? static_cast<int>(*held) : 2;
}

ghosts::Arrangement choose_phase(int choice) {
    return ghosts::HoldPhase{choice < 2 ? std::optional(static_cast<ghosts::Mode>(choice)) : std::nullopt};
}

ghosts::Arrangement nudge(const ghosts::RamDump& ram, ghosts::Actor actor, ghosts::Direction way) {
    if (const auto ghost = ghost_of(actor); ghost && is_removed(ram, *ghost)) return return_of(ram, *ghost);
    const ghosts::Maze maze(ram);
    const ghosts::Tile from = pose_of(ram, actor).tile;
    ghosts::Tile to = from;
    for (int steps = 0; steps < ghosts::kMazeBottom; ++steps) {
        to = neighbour(to, way);
        if (maze.has(to)) break;
    }
    return ghosts::Place{actor, first_open(maze, actor, {maze.has(to) ? to : from, way})};
}

Scene scene_of(const ghosts::RamDump& ram) {
    if (!ghosts::in_play(ram))
        throw UserError("Sandbox", "no maze is in play", "Wait until the actors move.");
    const ghosts::Maze maze(ram);
    Scene scene{.level = ghosts::level(ram)};
    std::vector<ghosts::Arrangement>& all = scene.arrangements;
    if (const auto held = ghosts::held_phase(ram)) all.emplace_back(ghosts::HoldPhase{held});
    for (const ghosts::Actor actor : ghosts::kActors) {
        if (const auto ghost = ghost_of(actor); ghost && is_removed(ram, *ghost)) {
            all.emplace_back(ghosts::Remove{*ghost});
            continue;
        }
        if (const auto pose = pose_to_share(ram, maze, actor)) all.emplace_back(ghosts::Place{actor, *pose});
        if (is_still(ram, actor)) all.emplace_back(ghosts::Still{actor});
    }
    return scene;
}

Scene parse_scene(int level, std::span<const std::string> lines, std::string_view place) {
    if (level < 1 || level > kLastSceneLevel) {
        throw UserError(place, fmt::format("there is no level {}", level),
                        fmt::format("Give one from 1 to {}.", kLastSceneLevel));
    }
    if (lines.size() > kMostSceneLines) {
        throw UserError(place, fmt::format("has more than the limit of {} lines", kMostSceneLines),
                        "Place each actor once.");
    }
    Scene scene{.level = level};
    for (const std::string& line : lines) {
        const std::vector<std::string_view> words = split_words(line);
        if (!words.empty()) scene.arrangements.push_back(ghosts::parse_arrangement(words, place));
    }
    return scene;
}

}  // namespace waka::cabinet

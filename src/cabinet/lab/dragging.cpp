#include "cabinet/lab/dragging.hpp"

#include <algorithm>
#include <cmath>

namespace waka::cabinet {
namespace {

using ghosts::Actor, ghosts::Direction, ghosts::Pose, ghosts::RamDump, ghosts::Tile;

// In the picture's pixels.
constexpr float kReach = 12, kLeastDrag = 3, kSnap = 10;
constexpr float kPixelsPerTile = 8;

float distance_between(PicturePoint a, PicturePoint b) { return std::hypot(a.x - b.x, a.y - b.y); }

PicturePoint middle_of(Tile tile) {
    return {(static_cast<float>(tile.x) + 0.5F) * kPixelsPerTile,
            (static_cast<float>(tile.y) + 0.5F) * kPixelsPerTile};
}

/// As the game sees it, when a cocktail table has turned the picture.
PicturePoint in_maze_terms(const RamDump& ram, PicturePoint point) {
    if (!ghosts::picture_is_turned(ram)) return point;
    return {board::Picture::kWidth - point.x, board::Picture::kHeight - point.y};
}

}  // namespace

Pose first_open(const ghosts::Maze& maze, Actor actor, Pose wanted) {
    for (int quarter = 0; actor != Actor::Pacman && quarter < 4; ++quarter) {
        const Pose pose{wanted.tile, ghosts::direction_of(static_cast<int>(wanted.way) + quarter)};
        if (maze.is_open(pose)) return pose;
    }
    return wanted;
}

std::optional<Actor> actor_at(const RamDump& ram, PicturePoint point) {
    if (!ghosts::in_play(ram)) return std::nullopt;
    const auto distance = [&](Actor actor) {
        const auto ghost = ghost_of(actor);
        if (ghost && is_removed(ram, *ghost)) return kReach;
        const Tile pixel = screen_pixel(pixels(ram, actor));
        return distance_between(in_maze_terms(ram, point),
                                {static_cast<float>(pixel.x), static_cast<float>(pixel.y)});
    };
    const Actor nearest = std::ranges::min(ghosts::kActors, {}, distance);
    return distance(nearest) < kReach ? std::optional(nearest) : std::nullopt;
}

ghosts::Arrangement quarter_turn(const RamDump& ram, Actor actor) {
    const Pose now = pose_of(ram, actor);
    const Direction next = ghosts::direction_of(static_cast<int>(now.way) + 1);
    return ghosts::Place{actor, first_open(ghosts::Maze(ram), actor, {now.tile, next})};
}

ghosts::Arrangement return_of(const RamDump& ram, ghosts::Ghost ghost) {
    const Actor actor = actor_of(ghost);
    return ghosts::Place{actor, first_open(ghosts::Maze(ram), actor, {ghosts::kHouseDoor, Direction::Left})};
}

Dragging::Dragging(const RamDump& ram, Actor actor, PicturePoint grip)
    : ram_(ram), maze_(ram), actor_(actor), grip_(grip) {}

void Dragging::move_to(PicturePoint point) {
    if (drag_ || distance_between(point, grip_) >= kLeastDrag)
        drag_ = {actor_, pose_of(ram_, actor_).tile, landing_at(in_maze_terms(ram_, point))};
}

ghosts::Arrangement Dragging::outcome() const {
    if (!drag_) return quarter_turn(ram_, actor_);
    if (!drag_->landing) return ghosts::Remove{*ghost_of(actor_)};
    return ghosts::Place{actor_, *drag_->landing};
}

std::optional<Pose> Dragging::landing_at(PicturePoint point) const {
    const auto index_at = [](float place) {
        return static_cast<int>(std::floor(std::clamp(place / kPixelsPerTile, -1.0F, 99.0F)));
    };
    Tile tile{index_at(point.x), index_at(point.y)};
    if (!is_in_maze_area(tile) && actor_ != Actor::Pacman) return std::nullopt;
    // A corridor is narrower than a finger.
    const auto distance = [&](Tile each) { return distance_between(middle_of(each), point); };
    const auto nearest = std::ranges::min_element(maze_.tiles(), {}, distance);
    if (nearest != maze_.tiles().end() && distance(*nearest) <= kSnap) tile = *nearest;
    return first_open(maze_, actor_, {tile, pose_of(ram_, actor_).way});
}

}  // namespace waka::cabinet

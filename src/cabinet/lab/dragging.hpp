#pragma once

#include "cabinet/viewport.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "ghosts/sandbox/arrangement.hpp"

/// How a pointer arranges the actors.
namespace waka::cabinet {

/// That way, or else the first clockwise from it that a ghost can go.
ghosts::Pose first_open(const ghosts::Maze& maze, ghosts::Actor actor, ghosts::Pose wanted);

/// The nearest one that is within reach.
std::optional<ghosts::Actor> actor_at(const ghosts::RamDump& ram, PicturePoint point);

/// The next way clockwise that the actor can face.
ghosts::Arrangement quarter_turn(const ghosts::RamDump& ram, ghosts::Actor actor);

/// Where a removed ghost comes back.
ghosts::Arrangement return_of(const ghosts::RamDump& ram, ghosts::Ghost ghost);

/// An actor, from the press that takes it to the release.
class Dragging {
public:
    Dragging(const ghosts::RamDump& ram, ghosts::Actor actor, PicturePoint grip);

    void move_to(PicturePoint point);

    /// Nothing until the pointer has moved, since a click is not a drag.
    [[nodiscard]] const std::optional<ghosts::Drag>& drag() const { return drag_; }

    /// A click turns the actor, and a drag places it. A ghost that is let go outside the maze is removed.
    [[nodiscard]] ghosts::Arrangement outcome() const;

private:
    [[nodiscard]] std::optional<ghosts::Pose> landing_at(PicturePoint point) const;

    ghosts::RamDump ram_;
    ghosts::Maze maze_;
    ghosts::Actor actor_;
    PicturePoint grip_;
    std::optional<ghosts::Drag> drag_;
};

}  // namespace waka::cabinet

#pragma once

#include "ghosts/overlay/overlay.hpp"

namespace waka::cabinet {

/// A map that stands in for the game for a while: an animation, or a heat map that fills in.
class MapShow {
public:
    enum class Kind : u8 { Chase, Scatter, Danger };

    /// For Pac-Man and Blinky as they now stand. Throws a UserError if no maze is in play.
    MapShow(const board::Machine& machine, Kind kind, ghosts::Ghost ghost);

    /// One frame's time has passed.
    void tick();

    void add_to(ghosts::Overlay& overlay) const;

    [[nodiscard]] std::string title() const;

    /// The answer in words, or how far it has come.
    [[nodiscard]] std::string text() const;

    /// The share of the work that is done.
    [[nodiscard]] double progress() const;

private:
    ghosts::Survey survey_;
    std::shared_ptr<const ghosts::MazeMap> map_;
    std::shared_ptr<ghosts::DangerMap> danger_;
    int frame_ = 0, frames_ = 0;
};

}  // namespace waka::cabinet

#pragma once

#include "ghosts/overlay/overlay.hpp"

namespace waka::cabinet {

/// A map that stands in for the game for a while: an animation, or a heat map that fills in.
class MapShow {
public:
    enum class Kind : u8 { Chase, Scatter, Danger };

    struct KindInfo {
        Kind kind;
        std::string_view label, help;
    };

    // clang-format off
    static constexpr std::array<KindInfo, 3> kKinds{{
        {Kind::Chase,   "Where it ends up in chase",   "From every start, if Pac-Man stays as he is now."},
        {Kind::Scatter, "Where it ends up in scatter", "From every start, with Pac-Man out of the way."},
        {Kind::Danger,  "Where Pac-Man is in danger",  "For each tile, the share of its starts that catch him there."},
    }};
    // clang-format on

    /// For Pac-Man and Blinky as they now stand. Throws a UserError if no maze is in play.
    MapShow(const board::Machine& machine, Kind kind, ghosts::Ghost ghost);

    /// One frame's time has passed.
    void tick();

    /// From now on `tick` does nothing. An animation gives way to its still, and a danger map waits for
    /// `add_tile`, so that another MapShow can do its work elsewhere.
    void stop();
    void add_tile(int caught);

    /// Null for the other kinds.
    [[nodiscard]] const ghosts::DangerMap* danger() const { return danger_.get(); }

    /// It changes whenever the picture does.
    [[nodiscard]] int stage() const;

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
    bool is_stopped_ = false;
};

}  // namespace waka::cabinet

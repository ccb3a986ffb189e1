#pragma once

#include <deque>
#include <vector>

#include "board/machine.hpp"
#include "ghosts/facts.hpp"

namespace waka::ghosts {

/// Where the ghosts will really go.
struct Paths {
    /// Each ghost's pixel position at the end of each frame to come.
    std::array<std::vector<Pair>, 4> of_ghost;

    /// The ghost that ends the paths by catching Pac-Man.
    std::optional<Ghost> catcher;
};

/// Runs a copy of the machine ahead. While its forecast comes true, each new frame costs only one more.
class Forecast {
public:
    static constexpr int kFrames = 240;

    /// With `buttons` held from the next frame on. If that takes more than `most_work` frames, the paths are
    /// shorter for now.
    Paths paths(const board::Machine& machine, board::Buttons buttons, int most_work = kFrames);

private:
    struct FrameEnd {
        board::State state;
        std::array<Pair, 4> pixels;
        bool in_play;
        std::optional<Ghost> catcher;
    };

    bool catch_up_with(const board::Machine& machine, board::Buttons buttons);
    void run_frame();

    std::optional<board::Machine> copy_;
    board::State start_;
    board::Buttons buttons_ = 0;
    std::deque<FrameEnd> ahead_;
};

}  // namespace waka::ghosts

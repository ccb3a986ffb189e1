#pragma once

#include <functional>
#include <vector>

#include "diff/write_stream.hpp"

namespace waka::diff {

/// A byte of RAM as it first differed at a frame's end.
struct RamDifference {
    u16 address;
    u64 frame;
    u8 in_a, in_b;
};

/// One of two runs whose RAM is compared at the ends of frames, however it came to be written.
class RamRun {
public:
    RamRun(replay::Timeline timeline, const WriteFilter& filter);

    void run_frame();
    [[nodiscard]] const board::State& state() const { return timeline_.state(); }
    [[nodiscard]] bool leaves_out(u16 address) const { return ignored_[address] || pushed_[address]; }

private:
    replay::Timeline timeline_;
    bool follows_pushes_;
    std::vector<bool> ignored_ = std::vector<bool>(0x10000), pushed_ = ignored_;  // by its last write
};

enum class Extent : bool { FirstFrame, AllFrames };

/// Each address once, in order of frame. `on_frame` is told how many frames have run.
std::vector<RamDifference> compare_ram(RamRun a, RamRun b, u64 frames, Extent extent,
                                       const std::function<void(u64)>& on_frame);

}  // namespace waka::diff

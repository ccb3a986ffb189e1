#pragma once

#include <map>
#include <optional>
#include <vector>

#include "debug/call_stack.hpp"
#include "debug/history.hpp"

namespace waka::debug {

/// A write that the video, the sound, the latch, the watchdog or the vector register saw.
struct HardwareWrite {
    u64 clock;    // the T-state in which it happened
    u16 pc;       // of the instruction
    u16 address;  // without mirrors, or the port
    u8 data;
    bool is_port;
    board::Device device;  // None for a port; WorkRam for the sprite attributes
};

/// Answers questions about how the machine came to be where it is, by replaying. So nothing is tracked
/// while it runs, and the answers are the same however it got there. Each is kept until the machine moves.
class ReplayInspector {
public:
    explicit ReplayInspector(History& history) : history_(history) {}

    const CallStack& call_stack();

    /// What a backtrace shows, outermost first.
    std::vector<Call> calls_under_way() { return call_stack().calls_under_way(history_.machine()); }

    /// Of the frame under way or just ended, so far.
    const std::vector<HardwareWrite>& frame_writes();

    /// Nothing at the start of the timeline.
    const std::optional<board::Step>& last_step();

    /// The write that last fed the watchdog, if that was recent enough to count.
    std::optional<HardwareWrite> last_watchdog_feed();

    /// Drops what it knows of `frame` and after, once they have changed.
    void forget_from(u64 frame);

private:
    void review_frame();

    History& history_;
    std::map<u64, CallStack> stacks_;  // as frames began
    CallStack stack_;
    std::optional<replay::Moment> stack_position_, frame_position_;
    std::vector<HardwareWrite> writes_;
    std::optional<board::Step> last_step_;
};

}  // namespace waka::debug

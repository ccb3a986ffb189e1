#pragma once

#include "board/state.hpp"
#include "board/step.hpp"

namespace waka::debug {

/// Notices when the CPU comes back to the same state without having written anything. Nothing from outside
/// changes within a frame, so it will then repeat those steps until the frame ends, and they need no
/// watching.
class IdleLoop {
public:
    /// Told of each step of one frame. True once the steps since the last `disturb` have closed a loop.
    bool closes(const board::Step& step, const board::State& after) {
        if (has_effect(step, after.cpu)) {
            disturb();
        } else if (++quiet_steps_ % kLongestLoop == kFirstLook) {
            anchor_ = after.cpu;
            kit_decodes_ = after.kit_decodes;
        } else if (quiet_steps_ > kFirstLook && after.cpu.pc == anchor_.pc) {
            anchor_.r = after.cpu.r;
            return after.cpu == anchor_ && after.kit_decodes == kit_decodes_;
        }
        return false;
    }

    /// The last step mattered to the caller, so a loop that holds it must be watched.
    void disturb() { quiet_steps_ = 0; }

private:
    static constexpr u32 kLongestLoop = 64;  // steps
    static constexpr u32 kFirstLook = 16;

    /// An instruction's last access is a write if any is. R is left out of the comparison, so reading it
    /// counts.
    static bool has_effect(const board::Step& step, const z80::Registers& after) {
        if (step.kind != board::Step::Kind::Instruction || (after.last_op & z80::kAfterLoadFromIr) != 0)
            return true;
        const board::Access::Kind last = step.accesses().back().kind;
        return last == board::Access::Kind::Write || last == board::Access::Kind::Out;
    }

    u32 quiet_steps_ = 0;
    z80::Registers anchor_;
    bool kit_decodes_ = false;
};

}  // namespace waka::debug

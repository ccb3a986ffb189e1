#pragma once

#include "board/machine.hpp"
#include "board/sound/synthesizer.hpp"
#include "z80/bus.hpp"

namespace waka::board {

/// The CPU owns the shared bus in even T-states. With board timing, a read that starts in one must wait.
constexpr unsigned wait_states(u16 address, u64 start, Timing timing) {
    return address >> 14 & ~start & (timing == Timing::Board ? 1 : 0);  // a branch would be hard to predict
}

/// The T-state in which the board sees a write whose cycle starts at `start`.
constexpr u64 write_time(u64 start, Timing timing) {
    return timing == Timing::Board ? (start + 2) & ~u64{1} : start;
}

/// What the board does about each thing that happens on its bus. Both of the CPU's buses lead here.
class Wiring {
public:
    explicit Wiring(Machine& machine) : machine_(machine), state_(machine.state_) {}

    [[nodiscard]] State& state() const { return state_; }
    [[nodiscard]] const Program& program() const { return machine_.roms_->program; }
    [[nodiscard]] const z80::Predecoded& code() const { return machine_.roms_->code(state_.kit_decodes); }
    [[nodiscard]] z80::Quirks quirks() const {
        return state_.timing == Timing::Mame ? z80::Quirks::Mame : z80::Quirks::Silicon;
    }

    /// The video, if it is following the beam and so must hear of writes as they happen.
    [[nodiscard]] Video* beam() const {
        return state_.timing == Timing::Board ? machine_.video_.get() : nullptr;
    }
    [[nodiscard]] Sound sound() const;

    u8 read(u16 address);
    void write(u16 address, u8 data, u64 time);
    void out(u16 port, u8 data);

    void vblank_rises();

    /// With board timing VBLANK acts at its own T-state, even inside an instruction.
    void catch_up_vblank(u64 time);

    void reset(u64 time);

private:
    void spring_trap(u16 address);
    void write_latch(Latch::Output output, bool on, u64 time);

    Machine& machine_;
    State& state_;
};

}  // namespace waka::board

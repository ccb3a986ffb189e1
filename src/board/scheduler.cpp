#include "board/scheduler.hpp"

#include <algorithm>

#include "board/fast/idle_skip.hpp"
#include "board/logging_bus.hpp"
#include "board/vblank.hpp"

namespace waka::board {

bool Scheduler::begin_frame() {
    if (state_.timing == Timing::Mame && state_.frame > 0) vblank_rises(state_);
    state_.interrupt.reach_cpu();

    const bool watchdog_reset = state_.watchdog.reset_due;
    if (watchdog_reset || state_.reset_requested) reset();
    if (const auto on_frame = bus_.roms().program.kit().on_frame) on_frame(state_.kit, state_.buttons);
    state_.in_frame = true;
    return watchdog_reset;
}

void Scheduler::run_frame_with_shortcuts(IdleHistory& idle) {
    IdleSkip(bus_, idle, frame_end(), nullptr).run();
    run_frame();
}

bool Scheduler::run_to_mark(IdleHistory& idle, MarkedCode& marked) {
    IdleSkip(bus_, idle, frame_end(), &marked).run();
    return frame_is_over();
}

void Scheduler::run_frame() {
    Step unread;
    while (!frame_is_over()) run_step(unread);
    end_frame();
}

void Scheduler::step(Step& step) {
    if (!frame_is_over()) {
        run_step(step);
    } else {
        step = {.pc = state_.cpu.pc, .start = state_.clock, .end = state_.clock};
    }
    step.ended_frame = frame_is_over();
    if (step.ended_frame) end_frame();
}

/// A kit's timer sets the same flip-flop as VBLANK, and starts again at a reset [MAME].
void Scheduler::run_step(Step& step) {
    run_one_step(bus_, step);
    const u64 period = bus_.roms().program.kit().interrupt_period;
    if (period == 0 || !state_.latch[Latch::Interrupt]) return;
    const u64 origin = state_.kit.word * u64{kFrameLength};
    const auto ticks_by = [&](u64 time) {
        const u64 since = std::max(time, origin + 2) - origin;
        if (state_.timing == Timing::Board) return (since - 2) / period;
        // MAME's rounding makes VBLANK early, and so a timer that a reset starts, until that has drifted
        // back.
        const bool is_early = since + 150 * period < 3 * origin;
        return (is_early ? since + 1 : since) / period;
    };
    if (ticks_by(step.end) != ticks_by(step.start)) state_.interrupt.requested = true;
}

void Scheduler::end_frame() {
    catch_up_vblank(state_, state_.clock - 2);
    bus_.finish_frame();
    ++state_.frame;
    state_.in_frame = false;
}

/// The frame ends with the first instruction that ends here or later. On the board that is the first to see
/// INT fall [FPGA] [Z80]; in MAME it is a T-state early, from rounding in its scheduler [MAME].
u64 Scheduler::frame_end() const {
    const u64 vblank = (state_.frame + 1) * kFrameLength;
    return state_.timing == Timing::Board ? vblank + 2 : vblank - 1;
}

bool Scheduler::frame_is_over() const {
    // MAME runs an interrupt's entry and the next instruction without looking at the clock between [MAME].
    const bool must_go_on = state_.timing == Timing::Mame && (state_.cpu.last_op & z80::kAfterEntry) != 0;
    return state_.clock >= frame_end() && !must_go_on;
}

/// When a poke or a reset acts. Between frames, MAME's devices are at VBLANK even if its CPU has run past
/// [MAME].
u64 Scheduler::outside_time() const {
    return state_.timing == Timing::Mame && !state_.in_frame ? state_.frame * kFrameLength : state_.clock;
}

void Scheduler::request_reset() {
    state_.reset_requested = true;
    if (state_.in_frame) reset();
}

/// It takes no time [guess], and leaves RAM, the sprites, the sound registers and the vector alone [MAME].
void Scheduler::reset() {
    const u64 time = outside_time();
    catch_up_vblank(state_, time);
    const u8 mode = state_.cpu.im;
    state_.cpu.reset();
    if (state_.timing == Timing::Mame) state_.cpu.im = mode;  // a real Z80 goes back to IM 0 [Z80] [MAME]
    bus_.reset(time);
    if (bus_.roms().program.kit().interrupt_period != 0) state_.kit.word = static_cast<u32>(state_.frame);
    state_.watchdog = {};
    state_.reset_requested = false;
}

}  // namespace waka::board

#pragma once

#include "board/bus.hpp"
#include "board/fast/idle_history.hpp"
#include "board/step.hpp"

namespace waka::board {

struct MarkedCode;

/// Cuts time into frames. In each the CPU runs from one VBLANK to the next, and the devices catch up with
/// it. Interrupts, resets and all that comes from outside take effect between frames.
/// Like the Bus, it is a short-lived view.
class Scheduler {
public:
    explicit Scheduler(Bus bus) : bus_(bus), state_(bus.state()) {}

    /// Between frames: starts the next. True if the watchdog reset the board.
    bool begin_frame();

    /// Both run the rest of a frame that has begun, with the same result.
    void run_frame_with_shortcuts(IdleHistory& idle);
    void run_frame();

    /// As the Machine's.
    bool run_to_mark(IdleHistory& idle, MarkedCode& marked);

    /// One instruction, interrupt entry or HALT fetch of a frame that has begun.
    void step(Step& step);

    void poke(u16 address, u8 data) { bus_.write_through_kit(address, data, outside_time()); }
    void request_reset();

private:
    [[nodiscard]] u64 outside_time() const;
    [[nodiscard]] u64 frame_end() const;
    [[nodiscard]] bool frame_is_over() const;
    void run_step(Step& step);
    void end_frame();
    void reset();

    Bus bus_;
    State& state_;
};

}  // namespace waka::board

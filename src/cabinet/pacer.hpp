#pragma once

#include "board/timing.hpp"

namespace waka::cabinet {

/// Seconds from some start.
class Clock {
public:
    virtual ~Clock() = default;
    virtual double now() = 0;
    virtual void sleep_until(double time) = 0;
};

/// Says when each frame is due. The clock alone sets the speed: neither the display nor the sound
/// device does, so the game runs right on any of them, and with none.
///
/// A turn of the loop is `wait`, read the controls, run the frame, play its sound, and if `wait`
/// said so, draw it and call `shown`.
class Pacer {
public:
    explicit Pacer(Clock& clock) : clock_(clock), due_(clock.now()) {}

    /// Runs in step with a display of `hertz`, if that changes the speed by under 2%. 0 ends it.
    void lock_to_display(double hertz);
    [[nodiscard]] bool locked() const { return refresh_period_ > 0; }
    [[nodiscard]] double frames_per_second() const { return 1 / frame_period_; }

    /// Sleeps until the next frame is due. False if drawing has fallen behind, as it does once in a
    /// hundred frames on a 60 Hz display, so that this frame should run unseen.
    [[nodiscard]] bool wait();

    /// The display has taken the frame.
    void shown();

private:
    Clock& clock_;
    double frame_period_ = 1 / board::kFramesPerSecond;
    double refresh_period_ = 0;
    double due_;
    int frames_unseen_ = 0;
};

/// The same for a front end that may not sleep, but is woken for each of the display's refreshes.
class RefreshPacer {
public:
    /// How many frames have come due since the last call. `now` is in seconds from any start.
    [[nodiscard]] int frames_due(double now);

private:
    double due_ = 0;
};

}  // namespace waka::cabinet

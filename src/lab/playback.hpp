#pragma once

#include "ghosts/overlay/overlay.hpp"
#include "lab/lesson.hpp"

namespace waka::lab {

/// Paces a lesson for whoever runs its recording.
class Playback {
public:
    explicit Playback(Lesson lesson) : lesson_(std::move(lesson)) {}

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }

    /// One frame's time has passed, and `frame` is next. How many to run now: none in a pause or at the end,
    /// and many across a cut.
    u64 frames_due(u64 frame);

    /// Call it when the run has moved, by any means.
    void arrive_at(u64 frame);

    void end_pause() { pause_left_ = 0; }
    [[nodiscard]] bool is_pausing() const { return pause_left_ > 0; }
    [[nodiscard]] bool has_ended(u64 frame) const {
        return frame >= *lesson_.recording.frames && !is_pausing();
    }

    /// The index of the step that is being shown.
    [[nodiscard]] std::size_t index() const { return begun_ == 0 ? 0 : begun_ - 1; }
    [[nodiscard]] const Lesson::Step& step() const { return lesson_.steps[index()]; }

    /// What the step magnifies, for as long as the run stands at its frame.
    [[nodiscard]] std::optional<ghosts::HalfFrame> magnified(u64 frame) const {
        return frame == step().frame ? step().magnified : std::nullopt;
    }

private:
    bool begin_step_due(u64 frame);

    Lesson lesson_;
    std::size_t begun_ = 0;
    int pause_left_ = 0;
};

}  // namespace waka::lab

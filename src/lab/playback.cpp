#include "lab/playback.hpp"

namespace waka::lab {
namespace {

/// Time to find the place in the picture, and to read at 20 letters a second.
int frames_to_read(const Lesson::Step& step) { return 60 + 3 * static_cast<int>(step.text.size()); }

}  // namespace

u64 Playback::frames_due(u64 frame) {
    if (pause_left_ > 0 && --pause_left_ > 0) return 0;
    while (begin_step_due(frame)) {
        if (is_pausing()) return 0;
    }
    for (const Lesson::Cut& cut : lesson_.cuts) {
        if (frame >= cut.from && frame < cut.to) return cut.to - frame;
    }
    return has_ended(frame) ? 0 : 1;
}

void Playback::arrive_at(u64 frame) {
    if (frame != step().frame) pause_left_ = 0;
    while (begun_ > 0 && step().frame > frame) --begun_;
    while (!is_pausing() && begin_step_due(frame)) continue;
}

bool Playback::begin_step_due(u64 frame) {
    if (begun_ == lesson_.steps.size() || lesson_.steps[begun_].frame > frame) return false;
    ++begun_;
    if (step().pauses && step().frame == frame) pause_left_ = frames_to_read(step());
    return true;
}

}  // namespace waka::lab

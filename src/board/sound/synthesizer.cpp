#include "board/sound/synthesizer.hpp"

#include <algorithm>

namespace waka::board {

void Synthesizer::write(const Wsg::Write& write) {
    apply_late_writes();
    if (wsg_.late_count == 0 && changes_nothing(write)) return;
    if (write.clock < frame_end()) return apply(write);

    if (wsg_.late_count == wsg_.late.size()) {
        // Only pokes can fill the queue. The oldest then acts at the frame's end, a moment early.
        apply(wsg_.late.front());
        std::shift_left(wsg_.late.begin(), wsg_.late.end(), 1);
        --wsg_.late_count;
    }
    wsg_.late[wsg_.late_count++] = write;
}

void Synthesizer::finish_frame() {
    apply_late_writes();
    catch_up(frame_end());
    if (track_ == nullptr) return;
    SoundTrack& track = *track_;
    if (timing_ == Timing::Mame) {
        for (i32& sum : track.sums) sum /= 2;
    }
    for (int i = 0; i < kSamplesPerFrame; ++i) track.finished[i] = static_cast<i16>(track.sums[i]);
    track.sums.fill(0);
}

bool Synthesizer::changes_nothing(const Wsg::Write& write) const {
    if (write.target == Wsg::kEnable) return wsg_.enabled == (write.value != 0);
    if (is_accumulator(write.target)) return timing_ == Timing::Mame;  // it ignores those writes [MAME]
    return wsg_.registers[write.target] == write.value;
}

void Synthesizer::apply(const Wsg::Write& write) {
    catch_up(std::min(write.clock, frame_end()));
    if (write.target == Wsg::kEnable) {
        wsg_.enabled = write.value != 0;
        if (!wsg_.enabled) wsg_.output = 0;  // the accumulators run on [FPGA]
    } else if (!is_accumulator(write.target)) {
        wsg_.registers[write.target] = write.value;
    } else if (timing_ == Timing::Board) {
        const int shift = accumulator_shift(write.target);
        u32& phase = wsg_.phase[voice_of_register(write.target)];
        phase = (phase & ~(0xfU << shift)) | u32{write.value} << shift;
    }
}

void Synthesizer::apply_late_writes() {
    while (wsg_.late_count > 0 && wsg_.late.front().clock < frame_end()) {
        apply(wsg_.late.front());
        std::shift_left(wsg_.late.begin(), wsg_.late.end(), 1);
        wsg_.late[--wsg_.late_count] = {};
    }
}

void Synthesizer::catch_up(u64 time) {
    if (time <= wsg_.clock) return;
    timing_ == Timing::Board ? run_circuit(time) : run_mame(time);
}

}  // namespace waka::board

#include "reference_board/model/wsg.hpp"

namespace waka::reference {

void Wsg::tick(u64 t, MemoryMap& memory) {
    if (t % 2 == 1) run_slot((t - 8) % 32 / 2, memory);
    if (!memory.sound_on()) output_ = 0;
    sum_ += output_;
    if (t % 32 == 31) {
        samples_.push_back(static_cast<i16>(4 * sum_));
        sum_ = 0;
    }
}

void Wsg::run_slot(unsigned slot, MemoryMap& memory) {
    // A slot sees two registers: a nibble of an accumulator and of a frequency, or a waveform and a volume.
    u8& low = memory.sound[slot];
    const u8 high = memory.sound[16 + slot];
    if (slot == 5 || slot == 10 || slot == 15) {
        const int position = memory.sound[slot - 1] * 2 + memory.sound[slot - 2] / 8;  // bits 19-15
        output_ = (memory.chips.waves[(low & 7) * 32 + position] & 0x0f) * high;
        carry_ = 0;
    } else {
        const int total = low + high + carry_;
        low = total % 16;
        carry_ = total / 16;
    }
}

std::vector<i16> Wsg::take_samples(int count) {
    std::vector<i16> taken(samples_.begin(), samples_.begin() + count);
    samples_.erase(samples_.begin(), samples_.begin() + count);
    return taken;
}

}  // namespace waka::reference

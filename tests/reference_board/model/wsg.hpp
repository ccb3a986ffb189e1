#pragma once

#include "reference_board/model/memory_map.hpp"

namespace waka::reference {

/// The waveform sound generator: one 4-bit adder and one output latch, which three voices take in turn.
class Wsg {
public:
    /// T-state `t`. The accumulators are among the sound registers, so it writes them.
    void tick(u64 t, MemoryMap& memory);

    /// Removes the oldest `count` samples and gives them.
    std::vector<i16> take_samples(int count);

private:
    void run_slot(unsigned slot, MemoryMap& memory);

    int carry_ = 0;
    int output_ = 0;  // the wave's level times the volume
    int sum_ = 0;     // of the output, over this sample's T-states
    std::vector<i16> samples_;
};

}  // namespace waka::reference

#pragma once

#include <bit>
#include <random>

#include "base/types.hpp"

namespace waka {

/// The standard fixes its engines but not its distributions, and a seed must mean the same everywhere.
class Random {
public:
    explicit Random(u64 seed) : engine_(seed) {}

    u64 next() { return engine_(); }
    u64 below(u64 bound) { return engine_() % bound; }
    u64 between(u64 least, u64 most) { return least + below(most - least + 1); }

    /// True with that probability.
    bool chance(double probability) { return static_cast<double>(next() >> 11) * 0x1p-53 < probability; }

    /// Below `bound`, with each power of two as likely as the next: mostly small, now and then large.
    u64 skewed_below(u64 bound) {
        return below(std::min(bound, u64{1} << between(0, std::bit_width(bound))));
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace waka

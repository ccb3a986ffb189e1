#pragma once

#include "board/state.hpp"
#include "regress/result.hpp"
#include "regress/test_file.hpp"
#include "roms/rom_set.hpp"

namespace waka::regress {

/// What every test expects without saying so: that the program boots, and keeps the watchdog fed.
class VitalSigns {
public:
    VitalSigns(const TestFile& test, const roms::RomSet& set, const board::State& start);

    /// `state` is at the end of a frame. True if that frame began with the first reset too many.
    bool observe(const board::State& state, bool watchdog_bit);

    /// Once the last frame has been observed.
    [[nodiscard]] std::optional<Failure> watchdog_failure() const;
    [[nodiscard]] std::optional<Failure> boot_failure() const;

private:
    const TestFile& test_;
    std::string bad_sums_;  // why a patched original would stay in its self-test
    bool from_power_on_;
    u64 frames_ = 0, resets_ = 0;
    u64 first_reset_ = 0;
    u16 pc_ = 0, pc_at_first_reset_ = 0;
    bool stirred_ = false, game_started_ = false;
};

}  // namespace waka::regress

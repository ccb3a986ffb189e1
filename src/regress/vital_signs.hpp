#pragma once

#include <functional>

#include "board/machine.hpp"
#include "regress/result.hpp"
#include "regress/test_file.hpp"
#include "roms/rom_set.hpp"

namespace waka::regress {

/// What every test expects without saying so: that the program boots, and keeps the watchdog fed.
class VitalSigns {
public:
    /// Ties a failure to the frame that has just ended.
    using Locate = std::function<void(Failure&)>;

    VitalSigns(const TestFile& test, const roms::RomSet& set, const board::State& start, Locate locate);

    /// At the end of each frame.
    void observe(const board::Machine& machine, bool watchdog_reset);

    /// Once the last frame has been observed.
    std::vector<Failure> finish();

    /// It has had time to do something, and has not. A tiny program may mean that, so it is no failure.
    [[nodiscard]] bool is_idle() const;

private:
    void count_reset(u64 frame);
    void fail_to_boot(std::string summary, std::string why);

    const TestFile& test_;
    Locate locate_;
    std::string bad_sums_;  // why a patched original would stay in its self-test
    bool from_power_on_;
    u64 frames_ = 0, resets_ = 0, frames_in_game_ = 0;
    u16 pc_ = 0;
    bool stirred_ = false, left_rom_ = false;
    std::optional<Failure> watchdog_failure_, boot_failure_;
};

}  // namespace waka::regress

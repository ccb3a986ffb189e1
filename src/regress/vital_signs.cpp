#include "regress/vital_signs.hpp"

#include <fmt/core.h>

#include "ghosts/facts.hpp"
#include "roms/self_test.hpp"

namespace waka::regress {
namespace {

/// The original's self-test ends in frame 296.
constexpr u64 kFramesToPassSelfTest = 400;

bool shows_life(const board::State& state) {
    static constexpr board::State kPowerOn;
    return state.latch != kPowerOn.latch || state.sprite_xy != kPowerOn.sprite_xy ||
           state.ram != kPowerOn.ram;
}

bool has_self_test(const roms::RomSet& set) {
    return set.family == roms::Family::PacMan || set.family == roms::Family::MsPacMan;
}

}  // namespace

VitalSigns::VitalSigns(const TestFile& test, const roms::RomSet& set, const board::State& start)
    : test_(test),
      bad_sums_(has_self_test(set) ? roms::explain_bad_sums(set) : ""),
      from_power_on_(start.clock == 0) {}

bool VitalSigns::observe(const board::State& state, bool watchdog_bit) {
    ++frames_;
    stirred_ = stirred_ || shows_life(state);
    if (!bad_sums_.empty() && !game_started_) game_started_ = ghosts::booted(state.dump_ram());
    if (watchdog_bit && ++resets_ == 1) {
        first_reset_ = state.shown_frame();
        pc_at_first_reset_ = pc_;
    }
    pc_ = state.cpu.pc;
    return watchdog_bit && resets_ == test_.watchdog_resets + 1;
}

std::optional<Failure> VitalSigns::watchdog_failure() const {
    if (resets_ <= test_.watchdog_resets) return std::nullopt;
    Failure failure{resets_ == 1 ? "the watchdog resets the board"
                                 : fmt::format("the watchdog resets the board, {} times in all", resets_)};
    failure.details.push_back(
        fmt::format("before frame {}, nothing wrote to 50c0 for {} frames, and pc was {:04x}", first_reset_,
                    board::Watchdog::kTimeoutFrames, pc_at_first_reset_));
    if (from_power_on_ && first_reset_ <= board::Watchdog::kTimeoutFrames) {
        failure.details.emplace_back("that is as soon as it can be, so the ROM never boots");
    }
    failure.details.push_back(fmt::format("if that is meant, allow it with `watchdog_resets = {}`", resets_));
    return failure;
}

std::optional<Failure> VitalSigns::boot_failure() const {
    if (!test_.must_boot || !from_power_on_) return std::nullopt;
    std::string why;
    if (!stirred_ && frames_ >= board::Watchdog::kTimeoutFrames) {
        why = fmt::format("it has changed neither the RAM nor the latch, and pc is {:04x}", pc_);
    } else if (!bad_sums_.empty() && !game_started_ && frames_ >= kFramesToPassSelfTest) {
        why = bad_sums_;
    } else {
        return std::nullopt;
    }
    return Failure{"the ROM never boots", {why, "if that is meant, allow it with `must_boot = false`"}};
}

}  // namespace waka::regress

#include "regress/vital_signs.hpp"

#include <fmt/format.h>

#include "ghosts/addresses.hpp"

namespace waka::regress {
namespace {

/// The original's self-test ends in frame 296.
constexpr u64 kFramesToPassSelfTest = 400;
/// Its RAM test leaves each value in place for up to three frames.
constexpr u64 kFramesToTrustGameState = 8;

bool shows_life(const board::State& state) {
    static constexpr board::State kPowerOn;
    return state.latch != kPowerOn.latch || state.sprite_xy != kPowerOn.sprite_xy ||
           state.ram != kPowerOn.ram;
}

/// Attract, credited or playing. The heading would be no proof, since hacks reword it.
bool is_past_start_up(const board::Machine& machine) {
    const u8 game_state = machine.peek(ghosts::address::kGameState);
    return game_state >= 1 && game_state <= 3;
}

/// Blank chips read as ff, which is `rst 38`. The runaway stack then feeds the watchdog, so no reset comes.
bool restarts_for_ever(const board::Machine& machine) {
    constexpr u8 kRestart = 0xc7, kRestartAddressBits = 0x38;
    const z80::Registers& cpu = machine.state().cpu;
    return (cpu.pc & ~kRestartAddressBits) == 0 && !cpu.halted && machine.peek(cpu.pc) == (kRestart | cpu.pc);
}

}  // namespace

VitalSigns::VitalSigns(const TestFile& test, const roms::RomSet& set, const board::State& start,
                       Locate locate)
    : test_(test),
      locate_(std::move(locate)),
      bad_sums_(set.self_test_fault),
      from_power_on_(start.clock == 0) {}

void VitalSigns::observe(const board::Machine& machine, bool watchdog_reset) {
    const board::State& state = machine.state();
    ++frames_;
    if (watchdog_reset) count_reset(state.shown_frame());
    pc_ = state.cpu.pc;
    stirred_ = stirred_ || shows_life(state);
    left_rom_ = left_rom_ || board::is_on_shared_bus(pc_);
    if (!bad_sums_.empty() && frames_in_game_ < kFramesToTrustGameState) {
        frames_in_game_ = is_past_start_up(machine) ? frames_in_game_ + 1 : 0;
    }
    if (!boot_failure_ && restarts_for_ever(machine)) {
        fail_to_boot(state.shown_frame() == 0 ? "the ROM never boots" : "the program has crashed",
                     fmt::format("the `rst` at {:04x} calls itself without end, as in a blank chip", pc_));
    }
}

void VitalSigns::count_reset(u64 frame) {
    if (++resets_ != test_.watchdog_resets + 1) return;
    watchdog_failure_ = Failure{"the watchdog resets the board",
                                {fmt::format("nothing wrote to 50c0 for {} frames, and pc was {:04x}",
                                             board::Watchdog::kTimeoutFrames, pc_)}};
    if (from_power_on_ && frame <= board::Watchdog::kTimeoutFrames) {
        watchdog_failure_->details.emplace_back("that is as soon as it can be, so the ROM never boots");
    }
    locate_(*watchdog_failure_);
}

void VitalSigns::fail_to_boot(std::string summary, std::string why) {
    if (!test_.must_boot || boot_failure_) return;
    boot_failure_ =
        Failure{std::move(summary), {std::move(why), "if that is meant, allow it with `must_boot = false`"}};
    locate_(*boot_failure_);
}

bool VitalSigns::is_idle() const {
    return test_.must_boot && from_power_on_ && !stirred_ && frames_ >= board::Watchdog::kTimeoutFrames;
}

std::vector<Failure> VitalSigns::finish() {
    if (is_idle() && left_rom_) {
        fail_to_boot("the ROM never boots", "it runs off its end without changing the RAM or the latch");
    }
    if (from_power_on_ && !bad_sums_.empty() && frames_in_game_ == 0 && frames_ >= kFramesToPassSelfTest) {
        fail_to_boot("the ROM never boots", bad_sums_);
    }

    std::vector<Failure> failures;
    if (watchdog_failure_) {
        Failure& failure = failures.emplace_back(std::move(*watchdog_failure_));
        if (resets_ > 1) failure.summary += fmt::format(", {} times in all", resets_);
        failure.details.push_back(
            fmt::format("if that is meant, allow it with `watchdog_resets = {}`", resets_));
    }
    if (boot_failure_) failures.push_back(std::move(*boot_failure_));
    return failures;
}

}  // namespace waka::regress

#include "debug/replay_inspector.hpp"

#include <algorithm>

#include "board/fast/idle_loop.hpp"

namespace waka::debug {
namespace {

constexpr u64 kLongestExactReplay = 2000;  // frames, for a call stack
constexpr u64 kReplayAfterGuess = 120;
constexpr std::size_t kMostKeptStacks = 8192;

std::optional<HardwareWrite> as_hardware_write(const board::Machine& machine, const board::Step& step,
                                               const board::Access& access) {
    if (access.kind == board::Access::Kind::Out) {
        return HardwareWrite{access.time(), step.pc, access.address, access.data, true, board::Device::None};
    }
    if (access.kind != board::Access::Kind::Write) return std::nullopt;
    const board::Device device = board::region_of(access.address).on_write;
    const u16 address = machine.without_mirrors(access.address);
    if (device == board::Device::None ||
        (device == board::Device::WorkRam && address < board::kSpriteAttributes)) {
        return std::nullopt;
    }
    return HardwareWrite{access.time(), step.pc, address, access.data, false, device};
}

/// Replays from the start of `frame` to the present. A null step is a reset. The HALTs and idle loops of all
/// but the last two frames pass unseen.
void replay(History& history, u64 frame, const auto& on_step, const auto& on_frame_end) {
    const History::Detour detour(history);
    history.rewind(frame);
    const board::State& state = history.state();
    board::IdleWatch idle;
    if (history.was_reset_here()) on_step(nullptr);
    while (history.position() < detour.home()) {
        if (!state.in_frame) {
            if (history.begin_frame() != History::Start::Plain && state.cpu.pc == 0) on_step(nullptr);
            idle.disturb();
            continue;
        }
        const board::Step& step = history.step();
        on_step(&step);
        const bool may_skip = state.in_frame && state.frame + 1 < detour.home().frame;
        if (may_skip && history.machine().is_idle(idle) && !history.has_edits_ahead()) {
            history.finish_frame();
        }
        if (history.was_reset_here()) on_step(nullptr);
        if (!state.in_frame) on_frame_end();
    }
}

void replay(History& history, u64 frame, const auto& on_step) {
    replay(history, frame, on_step, [] {});
}

}  // namespace

const CallStack& ReplayInspector::call_stack() {
    const replay::Moment now = history_.position();
    if (stack_position_ == now) return stack_;
    if (stacks_.size() > kMostKeptStacks) stacks_.clear();
    stacks_.erase(stacks_.begin(), stacks_.lower_bound(history_.first().frame));

    const auto later = stacks_.upper_bound(now.frame);
    u64 frame = later == stacks_.begin() ? history_.first().frame : std::prev(later)->first;
    if (now.frame - frame > kLongestExactReplay) frame = now.frame - kReplayAfterGuess;
    if (!stacks_.contains(frame)) {
        const History::Detour detour(history_);
        history_.rewind(frame);
        stacks_.emplace(frame,
                        history_.state().clock == 0 ? CallStack() : CallStack::guess(history_.machine()));
    }

    stack_ = stacks_.at(frame);
    const z80::Registers& cpu = history_.state().cpu;
    replay(
        history_, frame,
        [&](const board::Step* step) {
            if (step != nullptr) return stack_.observe(*step, cpu);
            stack_ = CallStack(cpu.sp);
        },
        [&] { stacks_.insert_or_assign(history_.state().frame, stack_); });
    stack_position_ = now;
    return stack_;
}

void ReplayInspector::review_frame() {
    const replay::Moment now = history_.position();
    if (frame_position_ == now) return;
    writes_.clear();
    last_step_.reset();
    const u64 shown = history_.state().shown_frame();
    // As a frame starts, the last step belongs to the one before.
    replay(history_, std::max<u64>(now.frame, 1) - 1, [&](const board::Step* step) {
        if (step == nullptr) return;
        last_step_ = *step;
        if (history_.state().shown_frame() != shown) return;
        for (const board::Access& access : step->accesses()) {
            if (const auto write = as_hardware_write(history_.machine(), *step, access))
                writes_.push_back(*write);
        }
    });
    frame_position_ = now;
}

const std::vector<HardwareWrite>& ReplayInspector::frame_writes() {
    review_frame();
    return writes_;
}

const std::optional<board::Step>& ReplayInspector::last_step() {
    review_frame();
    return last_step_;
}

std::optional<HardwareWrite> ReplayInspector::last_watchdog_feed() {
    constexpr u64 kReach = board::Watchdog::kTimeoutFrames + 2;
    std::optional<HardwareWrite> feed;
    replay(history_, std::max(history_.position().frame, kReach) - kReach, [&](const board::Step* step) {
        if (step == nullptr) return;
        for (const board::Access& access : step->accesses()) {
            const auto write = as_hardware_write(history_.machine(), *step, access);
            if (write && write->device == board::Device::Watchdog) feed = write;
        }
    });
    return feed;
}

void ReplayInspector::forget_from(u64 frame) {
    stacks_.erase(stacks_.lower_bound(frame), stacks_.end());
    stack_position_.reset();
    frame_position_.reset();
}

}  // namespace waka::debug

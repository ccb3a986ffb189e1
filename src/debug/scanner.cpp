#include "debug/scanner.hpp"

#include <algorithm>
#include <utility>

#include "debug/call_stack.hpp"

namespace waka::debug {
namespace {

using Kind = Breakpoint::Kind;

constexpr std::size_t kAddresses = 0x10000;

constexpr u8 mark_of(Kind kind) { return 1 << static_cast<int>(kind); }

bool is_sprite_register(const board::Machine& machine, u16 address) {
    const u16 plain = machine.without_mirrors(address) & ~0xf;
    return plain == board::kSpriteAttributes || plain == board::kSpriteXy;
}

}  // namespace

void Scanner::prepare(bool jumped) {
    const bool changed = std::exchange(revision_, breakpoints_.revision()) != breakpoints_.revision();
    if (changed) mark_addresses();
    if (changed || jumped) recall_conditions();
}

void Scanner::mark_addresses() {
    marks_.assign(kAddresses, 0);
    machine_marks_.reset();
    has_code_ = has_watches_ = false;
    for (const Breakpoint& each : breakpoints_.all()) {
        if (!each.enabled || each.kind == Kind::When) continue;
        mark_covered(each, history_.machine(), std::span<u8, kAddresses>(marks_), mark_of(each.kind));
        (each.kind == Kind::Code ? has_code_ : has_watches_) = true;
    }
    Catches in_steps = breakpoints_.catches();
    in_steps[HardwareEvent::Watchdog] = false;
    has_step_events_ = std::ranges::count(in_steps.on, true) > 0;
}

void Scanner::mark_for_machine() {
    using enum board::Marks::Kind;
    board::Marks& marks = machine_marks_.emplace();
    const Catches& catches = breakpoints_.catches();
    if (catches[HardwareEvent::PortWrite]) marks.add_port_writes();
    for (u32 address = 0; address < kAddresses; ++address) {
        if ((marks_[address] & mark_of(Kind::Code)) != 0) marks.add(Code, address);
        if ((marks_[address] & mark_of(Kind::Read)) != 0) marks.add(Read, address);
        if ((marks_[address] & mark_of(Kind::Write)) != 0 ||
            (catches[HardwareEvent::RomWrite] && !board::is_on_shared_bus(address)))
            marks.add(Write, address);
        if (catches[HardwareEvent::StackInSprites] && is_sprite_register(history_.machine(), address))
            marks.add(Push, address);
    }
}

void Scanner::recall_conditions() {
    held_.clear();
    board::Machine earlier(history_.machine().shared_roms(), history_.state().timing);
    earlier.restore(history_.state().in_frame ? history_.last_frame_end() : history_.state());
    for (const Breakpoint& each : breakpoints_.all()) {
        if (!each.enabled || each.kind != Kind::When) continue;
        // At power-on `frame` is 0 already, yet `frame == 0` is still to become true.
        const bool has_a_past = earlier.state().clock > 0 || !each.condition->uses_frame();
        try {
            held_[each.number] =
                has_a_past && each.condition->holds(expr::Context(earlier, &history_.watcher()));
        } catch (const UserError&) {
            held_[each.number] = false;  // it is reported if it still fails at the frame's end
        }
    }
}

Advance Scanner::move(Detail detail) {
    hits_.clear();
    const board::State& state = history_.state();
    if (!state.in_frame) {
        const History::Start start = history_.begin_frame();
        if (start == History::Start::Watchdog && breakpoints_.catches()[HardwareEvent::Watchdog]) {
            hits_.push_back({.event = HardwareEvent::Watchdog});
        }
        check_code();
        return {.reset = start != History::Start::Plain};
    }

    if (detail == Detail::Frames) return run_to_hit();
    if (detail == Detail::Instructions && history_.sleeps_to_frame_end() && may_skip()) return finish_frame();
    const board::Step& step = checked_step();
    return {.step = &step, .ended_frame = step.ended_frame};
}

Advance Scanner::run_to_hit() {
    if (!has_code_ && !has_watches_ && !has_step_events_) return finish_frame();
    idle_.disturb();
    for (;;) {
        const board::Step& step = checked_step();
        if (step.ended_frame || !hits_.empty()) return {.step = &step, .ended_frame = step.ended_frame};
        if (!may_skip()) continue;
        if (history_.machine().is_idle(idle_)) return finish_frame();
        if (!machine_marks_) mark_for_machine();
        if (history_.timeline().run_to_mark(*machine_marks_)) return finish_frame();
        if (history_.state().clock == step.end) continue;
        idle_.disturb();
        check_code();
        if (!hits_.empty()) return {.step = &step};
    }
}

bool Scanner::may_skip() const {
    return !breakpoints_.catches()[HardwareEvent::Scanline] && !history_.has_edits_ahead();
}

Advance Scanner::finish_frame() {
    history_.finish_frame();
    check_frame_end();
    return {.ended_frame = true};
}

inline const board::Step& Scanner::checked_step() {
    const board::Step& step = history_.step();
    if (has_watches_) {
        for (const board::Access& access : step.accesses()) {
            if (marks_[access.address] > mark_of(Kind::Code)) check_access(step, access);
        }
    }
    if (has_step_events_) check_events(step);
    if (step.ended_frame) {
        check_frame_end();
    } else if ((marks_[history_.state().cpu.pc] & mark_of(Kind::Code)) != 0) {
        check_code();
    }
    return step;
}

void Scanner::check_access(const board::Step& step, const board::Access& access) {
    if (access.kind != board::Access::Kind::Read && access.kind != board::Access::Kind::Write) return;
    const Kind kind = access.kind == board::Access::Kind::Read ? Kind::Read : Kind::Write;
    if ((marks_[access.address] & mark_of(kind)) == 0) return;
    for (const Breakpoint& each : breakpoints_.all()) {
        if (!each.enabled || each.kind != kind || !each.covers(history_.machine(), access.address)) continue;
        if (std::ranges::find(hits_, each.number, &Hit::breakpoint) != hits_.end())
            continue;  // a word's other half
        hit_if_condition_holds(each, {.pc = step.pc, .access = access});
    }
}

void Scanner::check_events(const board::Step& step) {
    const Catches& catches = breakpoints_.catches();
    const auto hit = [&](HardwareEvent event, std::optional<board::Access> access = {}) {
        const auto is_same = [&](const Hit& other) { return other.breakpoint == 0 && other.event == event; };
        if (catches[event] && std::ranges::none_of(hits_, is_same)) {
            hits_.push_back({.event = event, .pc = step.pc, .access = access});
        }
    };
    if (step.kind == board::Step::Kind::Interrupt) hit(HardwareEvent::Interrupt);
    if (catches[HardwareEvent::Scanline]) {
        const u64 shift = board::kFrameLength - catches.scanline * board::kLineLength;
        if ((step.start + shift) / board::kFrameLength != (step.end + shift) / board::kFrameLength)
            hit(HardwareEvent::Scanline);
    }
    for (const board::Access& access : step.accesses()) {
        if (access.kind == board::Access::Kind::Out) hit(HardwareEvent::PortWrite, access);
        if (access.kind != board::Access::Kind::Write) continue;
        if (!board::is_on_shared_bus(access.address)) hit(HardwareEvent::RomWrite, access);
        if (catches[HardwareEvent::StackInSprites] &&
            is_sprite_register(history_.machine(), access.address)) {
            if (is_push(step)) hit(HardwareEvent::StackInSprites, access);
        }
    }
}

void Scanner::check_code() {
    const board::Machine& machine = history_.machine();
    const z80::Registers& cpu = machine.state().cpu;
    if (!has_code_ || cpu.halted || machine.interrupt_is_next()) return;
    for (const Breakpoint& each : breakpoints_.all()) {
        if (each.enabled && each.kind == Kind::Code && each.covers(machine, cpu.pc)) {
            hit_if_condition_holds(each, {.pc = cpu.pc});
        }
    }
}

void Scanner::check_frame_end() {
    for (auto& [number, held] : held_) {
        const std::size_t before = hits_.size();
        hit_if_condition_holds(*breakpoints_.find(number), {});
        const bool holds = hits_.size() > before && hits_.back().error.empty();
        if (std::exchange(held, holds) && holds) hits_.pop_back();
    }
}

void Scanner::hit_if_condition_holds(const Breakpoint& breakpoint, Hit hit) {
    idle_.disturb();  // the condition may depend on the time
    try {
        if (breakpoint.condition && !breakpoint.condition->holds(history_.context())) return;
    } catch (const UserError& error) {
        hit.error = error.what();
    }
    hit.breakpoint = breakpoint.number;
    hits_.push_back(std::move(hit));
}

}  // namespace waka::debug

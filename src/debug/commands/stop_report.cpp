#include "debug/commands/stop_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "debug/listing.hpp"

namespace waka::debug {
namespace {

std::string describe_access(const Engine& engine, const Hit& hit) {
    const board::Access& access = *hit.access;
    const bool written = access.kind == board::Access::Kind::Write;
    const u16 plain = engine.machine().without_mirrors(access.address);
    return fmt::format("{} {} {:02x} {} {}{}", named_address(hit.pc, engine.symbols()),
                       written ? "wrote" : "read", access.data, written ? "to" : "from",
                       named_address(plain, engine.symbols(), written),
                       plain == access.address ? "" : fmt::format(" through {:04x}", access.address));
}

std::string describe_watchdog(Engine& engine) {
    const std::optional<HardwareWrite> feed = engine.inspector().last_watchdog_feed();
    if (!feed)
        return fmt::format("watchdog reset: not fed in the last {} frames", board::Watchdog::kTimeoutFrames);
    return fmt::format("watchdog reset: last fed at {} in frame {}",
                       named_address(feed->pc, engine.symbols()), feed->clock / board::kFrameLength);
}

std::string describe_event(Engine& engine, const Hit& hit) {
    const std::string culprit = named_address(hit.pc, engine.symbols());
    switch (hit.event) {
        case HardwareEvent::Interrupt: return "interrupt, taken at " + culprit;
        case HardwareEvent::PortWrite:
            return fmt::format("port write: {} sent {:02x} to port {:02x}", culprit, hit.access->data,
                               z80::low_byte(hit.access->address));
        case HardwareEvent::Scanline:
            return fmt::format("scanline {}", engine.breakpoints().catches().scanline);
        case HardwareEvent::Watchdog: return describe_watchdog(engine);
        case HardwareEvent::RomWrite: return "write to ROM: " + describe_access(engine, hit);
        case HardwareEvent::StackInSprites:
            return "the stack is in the sprite registers: " + describe_access(engine, hit);
    }
    return "";
}

std::string describe_hit(Engine& engine, const Hit& hit) {
    if (hit.breakpoint == 0) return describe_event(engine, hit);
    if (!hit.error.empty()) return fmt::format("breakpoint {}: its condition failed", hit.breakpoint);
    if (hit.access) return fmt::format("watchpoint {}: {}", hit.breakpoint, describe_access(engine, hit));
    const Breakpoint& breakpoint = *engine.breakpoints().find(hit.breakpoint);
    if (breakpoint.kind == Breakpoint::Kind::When) {
        return fmt::format("breakpoint {}: {} became true", hit.breakpoint, breakpoint.condition->text());
    }
    return fmt::format("breakpoint {} at {}", hit.breakpoint, named_address(hit.pc, engine.symbols()));
}

std::string describe_hits(Engine& engine, std::span<const Hit> hits) {
    std::string text;
    for (const Hit& hit : hits) text += (text.empty() ? "" : "; ") + describe_hit(engine, hit);
    return text;
}

}  // namespace

std::string describe_reason(Engine& engine, const Stop& stop) {
    switch (stop.reason) {
        case StopReason::Hit: return describe_hits(engine, stop.hits);
        case StopReason::Interrupted: return "interrupted";
        case StopReason::TraceFailed: return "the trace failed";
        case StopReason::EndOfFrame: return "end of frame";
        case StopReason::Stepped: return "step";
        case StopReason::SteppedOver: return "next";
        case StopReason::ReachedLine: return "line";
        case StopReason::Returned: return "returned";
        case StopReason::ReachedAddress: return "arrived";
        case StopReason::ReachedScanline: return "scanline";
        case StopReason::HalfFrame: return "half-frame";
        case StopReason::NoHalfFrame: return "no collision check runs here";
        case StopReason::ResetBeforeReturn: return "the board was reset";
        case StopReason::ReturnAddressDropped: return "the routine dropped its return address";
        case StopReason::SteppedBack: return "back";
        case StopReason::StartOfTimeline: return "the timeline starts here";
        case StopReason::WriteFound:
            return fmt::format("about to write {:02x} to {}", stop.data,
                               named_address(stop.address, engine.symbols(), true));
        case StopReason::WriteNotFound:
            return fmt::format("no instruction has written {} since frame {}",
                               named_address(stop.address, engine.symbols(), true),
                               engine.history().first().frame);
        case StopReason::WriteSearchInterrupted: return "interrupted, and back where the search began";
        case StopReason::Reset: return "reset";
        case StopReason::Reloaded: return "reloaded";
        case StopReason::Restored: return "restored";
    }
    return "";
}

std::string describe_place(Engine& engine) {
    const board::Machine& machine = engine.machine();
    const z80::Registers& cpu = machine.state().cpu;
    std::string text;
    if (const expr::SourceLine* line = engine.symbols().line_at(cpu.pc)) {
        const auto& lines = engine.source_files().lines_of(line->file);
        const std::string_view code = line->line - 1 < lines.size() ? trim(lines[line->line - 1]) : "";
        text = fmt::format("   {}:{}{}{}\n", line->file, line->line, code.empty() ? "" : "  ", code);
    }
    std::string note = engine.symbols().describe(cpu.pc);
    const bool is_interrupted = machine.state().in_frame && machine.interrupt_is_next();
    if (is_interrupted || cpu.halted) {
        note += fmt::format("{}{}", note.empty() ? "" : ", ",
                            is_interrupted ? "after an interrupt" : "once the HALT ends");
    }
    if (const auto comment = engine.notes().comments.find(cpu.pc); comment != engine.notes().comments.end())
        note += fmt::format("{}{}", note.empty() ? "" : ": ", comment->second);
    const std::string line =
        instruction_line(machine, cpu.pc, instruction_at(machine, cpu.pc, engine.symbols()));
    return text + (note.empty() ? fmt::format("=> {}\n", line) : fmt::format("=> {:44} ; {}\n", line, note));
}

std::string stopped_line(const board::State& state, std::string_view reason) {
    return fmt::format("stopped: pc={:04x} frame={} cycle={} {}\n", state.cpu.pc, state.shown_frame(),
                       state.clock, reason);
}

}  // namespace waka::debug

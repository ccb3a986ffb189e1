#include "replay/fault_watch.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdlib>
#include <optional>

namespace waka::replay {
namespace {

/// Start-up code and RAM tests leave junk in the registers for less.
constexpr int kFramesToTrustSprite = 8;

/// Stepping is slow, so while the request stands it is done at doubling intervals, within these.
constexpr u64 kFirstInterruptCheck = 4, kLongestBetweenInterruptChecks = 1024;

bool is_visible_line(int line) { return line >= 0 && line < board::kLinesPerFrame - board::kBlankLines; }

/// Some pixel is on the screen, and neither transparent nor black.
bool shows_ink(const board::Sprite& sprite, int number, const board::Graphics& graphics) {
    constexpr int kSize = board::Sprite::kSize;
    for (int row = 0; row < kSize; ++row) {
        if (!is_visible_line(sprite.first_line(number) + row)) continue;
        const u8* pens =
            graphics.sprites.line(sprite.picture(), sprite.mirrored_across() ? kSize - 1 - row : row);
        for (const u8 pen : std::span(pens, kSize)) {
            const u8 index = graphics.colours.indices(sprite.colour)[pen];
            if (index != 0 && graphics.colours.palette()[index] != board::Rgb{}) return true;
        }
    }
    return false;
}

/// One thing that has moved a little or changed its look, as against junk.
bool continues(const board::Sprite& before, const board::Sprite& now) {
    return (before.colour == now.colour || before.attributes == now.attributes) &&
           std::abs(before.across - now.across) <= board::Sprite::kSize &&
           std::abs(before.along - now.along) <= board::Sprite::kSize;
}

/// Runs a copy on, and gives the handler's address if one request is taken twice. A request may also stand
/// because interrupts are off, or because a handler is slow, and neither is a fault.
std::optional<u16> handler_that_repeats(const board::Machine& machine) {
    constexpr u64 kFramesAhead = 3;
    board::Machine copy = machine.bare_copy();
    const board::State& state = copy.state();
    int entries = 0;
    while (state.interrupt.requested && state.frame < machine.state().frame + kFramesAhead) {
        if (copy.sleeps_to_frame_end()) break;
        if (copy.step().kind == board::Step::Kind::Interrupt && ++entries == 2) return state.cpu.pc;
    }
    return std::nullopt;
}

}  // namespace

void FaultWatch::observe(const board::Machine& machine) {
    check_sprites(machine);
    // VBLANK's request reaches the CPU as a frame begins, so one that is here now has stood all through it.
    frames_uncleared_ = machine.state().interrupt.requested ? frames_uncleared_ + 1 : 0;
    if (frames_uncleared_ < kFirstInterruptCheck) return;
    if (std::has_single_bit(frames_uncleared_) || frames_uncleared_ % kLongestBetweenInterruptChecks == 0)
        check_interrupt(machine);
}

void FaultWatch::finish(const board::Machine& machine) {
    for (const Slot& slot : slots_) {
        if (slot.is_lost) warn_of_sprite(slot, machine);
    }
    if (frames_uncleared_ > 0) check_interrupt(machine);
}

bool FaultWatch::is_lost_now(Slot& slot, const board::Machine& machine) {
    const board::Sprite sprite = board::Sprite::read(machine.state(), slot.number);
    if (sprite != slot.judged) {
        slot.has_ink = shows_ink(sprite, slot.number, machine.roms().graphics);
        if (!continues(std::exchange(slot.judged, sprite), sprite)) return false;
    }
    if (!slot.has_ink) return false;
    for (int drawn = first_sprite(board::Timing::Board); drawn <= last_sprite(board::Timing::Board);
         ++drawn) {
        if (board::Sprite::read(machine.state(), drawn) == sprite) return false;
    }
    return true;
}

void FaultWatch::check_sprites(const board::Machine& machine) {
    if (warned_of_sprite_ || machine.state().timing != board::Timing::Board) return;
    for (Slot& slot : slots_) {
        slot.is_lost = is_lost_now(slot, machine);
        if (slot.is_lost && ++slot.frames_lost == kFramesToTrustSprite) warn_of_sprite(slot, machine);
    }
}

void FaultWatch::warn_of_sprite(const Slot& slot, const board::Machine& machine) {
    if (std::exchange(warned_of_sprite_, true)) return;
    warnings_.push_back(fmt::format(
        "sprite {} is in use in frame {}, but the board has no sprite 0 or 7, so it is invisible. "
        "Use sprites 1 to 6; `--timing mame` shows all eight.",
        slot.number, machine.state().shown_frame()));
}

void FaultWatch::check_interrupt(const board::Machine& machine) {
    if (warned_of_interrupt_) return;
    const std::optional<u16> handler = handler_that_repeats(machine);
    if (!handler) return;
    warned_of_interrupt_ = true;
    warnings_.push_back(
        fmt::format("the interrupt is never cleared, so the handler at {:04x} runs again at each `ei` and "
                    "starves the main program (frame {}). Have it write 0 and then 1 to 5000.",
                    *handler, machine.state().shown_frame()));
}

}  // namespace waka::replay

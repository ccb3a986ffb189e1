#pragma once

#include <gmock/gmock.h>

#include <map>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "harness/harness.hpp"
#include "replay/script.hpp"

namespace waka::debug {

using testing::HasSubstr;
using testing::Not;

/// Machine code as hex bytes, by address.
using Code = std::map<u16, std::string_view>;

inline roms::RomSet set_with(const Code& code) {
    roms::RomSet set{.name = "pacman"};
    for (const auto& [start, hex] : code) {
        u16 address = start;
        for (const std::string_view byte : split_words(hex)) set.image.program[address++] = *parse_hex(byte);
    }
    return set;
}

/// Takes an interrupt each frame, in which it counts at 4c00 and feeds the watchdog, until the count is 5.
/// Then it stops feeding, and is reset. Between interrupts it calls a routine that counts at 4c01, and halts.
// clang-format off
inline const Code kTicker{
    {0x0000, "31 c0 4f  ed 56  3e 01  32 00 50  fb"},  // ld sp,4fc0; im 1; ld a,1; ld (5000),a; ei
    {0x000b, "cd 20 00  76  18 fa"},                   // call 0020; halt; jr 000b
    {0x0020, "cd 24 00  c9"},                          // call 0024; ret
    {0x0024, "21 01 ec  34  c9"},                      // ld hl,ec01; inc (hl); ret
    {0x0038, "f5  af  32 00 50"},                      // push af; xor a; ld (5000),a
    {0x003d, "3a 00 4c  3c  32 00 4c"},                // ld a,(4c00); inc a; ld (4c00),a
    {0x0044, "fe 06  30 03  32 ff 50"},                // cp 6; jr nc,004b; ld (50ff),a
    {0x004b, "3e 01  32 00 50  f1  fb  c9"},           // ld a,1; ld (5000),a; pop af; ei; ret
};
// clang-format on

/// A debugger on a machine of its own.
struct Bench {
    explicit Bench(const roms::RomSet& set, board::Timing timing = board::Timing::Mame,
                   std::string_view script = "")
        : timeline(board::Machine(std::make_shared<board::Roms>(set.image), timing),
                   replay::parse_script(script, "script").inputs),
          engine(timeline, {set}) {}

    explicit Bench(const Code& code, board::Timing timing = board::Timing::Mame, std::string_view script = "")
        : Bench(set_with(code), timing, script) {}

    /// Runs commands, separated by `;`, and returns all that the last one said.
    std::string run(std::string_view commands) {
        std::string said;
        for (const std::string_view command : split(commands, ';')) {
            Reply reply = execute(engine, command);
            said = reply.error + reply.text;
            for (int slices = 0; engine.busy(); ++slices) {
                reply = reply_to(engine, slices < kMostSlices ? engine.advance({}) : engine.interrupt());
                said += reply.error + reply.text;
            }
            if (!reply.stop_reason.empty()) stop_reason = reply.stop_reason;
        }
        return said;
    }

    [[nodiscard]] const board::State& state() const { return timeline.state(); }
    [[nodiscard]] u16 pc() const { return state().cpu.pc; }

    static constexpr int kMostSlices = 20'000;

    replay::Timeline timeline;
    Engine engine;
    std::string stop_reason;
};

}  // namespace waka::debug

#pragma once

#include <array>

#include "board/inputs.hpp"
#include "board/interrupt.hpp"
#include "board/kits/kit.hpp"
#include "board/latch.hpp"
#include "board/memory_map.hpp"
#include "board/ram_dump.hpp"
#include "board/sound/wsg.hpp"
#include "board/timing.hpp"
#include "board/watchdog.hpp"
#include "z80/registers.hpp"

namespace waka::board {

/// The whole machine as one value, apart from its ROMs.
/// Real RAM powers on with arbitrary contents; zeros make runs repeat [guess].
struct State {
    z80::Registers cpu;
    u64 clock = 0;          // T-states since power-on
    u64 frame = 0;          // the frame under way, or between frames the next one
    bool in_frame = false;  // false at power-on and at each frame's end
    Timing timing = Timing::Board;

    Buttons buttons = 0;
    Switches dsw = kDefaultDsw;

    Latch latch;
    Interrupt interrupt;
    u64 vblanks = 0;  // how often VBLANK has risen since power-on
    Watchdog watchdog;
    bool reset_requested = false;  // between frames: it comes when a watchdog reset would
    KitState kit;
    Bytes kit_ram;  // empty for most kits, so that the few with RAM make no other game's states larger

    Wsg sound;
    std::array<u8, 16> sprite_xy{};
    /// 4000-4fff. The gap at 4800-4bff always holds the open-bus value, so that reads need no test.
    std::array<u8, 0x1000> ram = [] {
        std::array<u8, 0x1000> bytes{};
        for (int i = 0x800; i < 0xc00; ++i) bytes[i] = kOpenBusValue;
        return bytes;
    }();

    [[nodiscard]] bool interrupt_is_next() const { return interrupt.requested && cpu.accepts_interrupt(); }

    /// The frame that users see: N both during frame N and at its end.
    [[nodiscard]] u64 shown_frame() const { return in_frame || frame == 0 ? frame : frame - 1; }

    [[nodiscard]] RamDump dump_ram() const;

    bool operator==(const State&) const = default;
};

}  // namespace waka::board

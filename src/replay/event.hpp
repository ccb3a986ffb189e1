#pragma once

#include <compare>
#include <variant>

#include "board/machine.hpp"
#include "ghosts/sandbox/arrangement.hpp"
#include "roms/catalog/catalog.hpp"

namespace waka::replay {

/// A place between two steps of a run.
struct Moment {
    u64 frame = 0;          // as in board::State: between frames, the next one
    bool in_frame = false;  // a frame's start comes twice: before and after `begin_frame`
    u64 clock = 0;          // 0 between frames

    static Moment of(const board::State& state) {
        return {state.frame, state.in_frame, state.in_frame ? state.clock : 0};
    }
    static Moment before_frame(u64 frame) { return {frame, false, 0}; }
    static Moment end_of_frame(u64 frame) { return before_frame(frame + 1); }

    auto operator<=>(const Moment&) const = default;
};

/// The first frame that has not begun, and so the first in which an Input can still act.
inline u64 next_frame_start(const board::State& state) { return state.frame + (state.in_frame ? 1 : 0); }

struct Hold {
    board::Buttons buttons;
    bool operator==(const Hold&) const = default;
};

struct MoveDips {
    board::Switches dsw;
    bool operator==(const MoveDips&) const = default;
};

using board::Poke;
struct Reset {
    bool operator==(const Reset&) const = default;
};

struct SetRegisters {
    z80::Registers registers;
    bool operator==(const SetRegisters&) const = default;
};

/// A change in the ghost lab's sandbox, which works only between frames.
struct Arrange {
    ghosts::Arrangement what;
    std::string place;  // which a refusal blames
    bool operator==(const Arrange& other) const { return what == other.what; }
};

/// Pokes now, and again as each frame starts.
struct Freeze {
    Poke poke;
    bool operator==(const Freeze&) const = default;
};
struct Thaw {
    u16 address;
    bool operator==(const Thaw&) const = default;
};
/// Changes the program or graphics chips, as they are dumped: `offset` is a Chip's.
struct WriteRom {
    roms::Role role;
    u16 offset;
    Bytes bytes;
    bool operator==(const WriteRom&) const = default;
};
struct CheatWrites {
    std::vector<Poke> held, once;  // only those that are held may go to ROM

    [[nodiscard]] std::size_t size() const { return held.size() + once.size(); }
    bool operator==(const CheatWrites&) const = default;
};
/// All the cheats that are on from the next frame's start. They wait for the self-test.
struct SetCheats {
    std::vector<CheatWrites> on;
    bool is_resumed = false;  // after a loaded state, which shows what came of their single writes
    bool operator==(const SetCheats&) const = default;
};

/// From now on, games start on this level.
struct StartLevel {
    int level;
    bool operator==(const StartLevel&) const = default;
};

/// Everything that can be done to a machine from outside.
using Change = std::variant<Hold, MoveDips, Poke, Reset, SetRegisters, Arrange, Freeze, Thaw, WriteRom,
                            SetCheats, StartLevel>;

/// Its effect lasts outside the State, so it is for `Alterations` to keep.
bool is_alteration(const Change& change);

/// An arrangement that does not fit the game changes nothing, and gives the reason.
/// Of an alteration, it does only what changes the State.
std::optional<UserError> perform(const Change& change, board::Machine& machine);

/// A change at a frame's start, as in an input script. The end of the frame before does not show it yet.
struct Input {
    u64 frame;
    Change change;
    bool operator==(const Input&) const = default;
};

/// A change at any moment, which shows at once: a debugger's change.
struct Edit {
    Moment moment;
    Change change;
};

/// It means the same on another build, whose instructions fall at other moments and addresses.
bool survives_rebuild(const Edit& edit);

/// What turns the one into the other.
std::vector<Change> rom_writes_between(const board::RomImage& from, const board::RomImage& to);

}  // namespace waka::replay

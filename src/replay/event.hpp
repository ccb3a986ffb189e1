#pragma once

#include <compare>
#include <variant>

#include "board/machine.hpp"
#include "ghosts/sandbox/arrangement.hpp"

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

struct Hold {
    board::Buttons buttons;
    bool operator==(const Hold&) const = default;
};

struct MoveDips {
    u8 dsw;
    bool operator==(const MoveDips&) const = default;
};

struct Poke {
    u16 address;
    u8 data;
    bool operator==(const Poke&) const = default;
};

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

/// Everything that can be done to a machine from outside.
using Change = std::variant<Hold, MoveDips, Poke, Reset, SetRegisters, Arrange>;

/// An arrangement that does not fit the game changes nothing, and gives the reason.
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

}  // namespace waka::replay

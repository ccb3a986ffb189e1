#pragma once

#include <map>
#include <optional>
#include <vector>

#include "expr/c/cells.hpp"
#include "z80/disassembler.hpp"

namespace waka::expr::c {

/// What an instruction does to the cells. Its copies all happen at once.
struct Effect {
    struct Copy {
        Cell to, from;  // `from` may be kNoCell
    };

    std::vector<Copy> copies;
    std::vector<Cell> reads;  // for any other use than a copy
};

/// The addresses that are known to be in the cells at one place in a function, whichever way it was reached.
struct Pointers {
    struct Half {
        enum class Base : u8 { Zero, Stack, ReturnAddress };

        Base base;
        int offset;
        bool is_high = false;

        bool operator==(const Half&) const = default;
    };

    /// With only the return address on the stack.
    static Pointers at_entry();

    /// What two cells hold together, if that is one address from that base.
    [[nodiscard]] std::optional<int> word(Cell low, Half::Base base) const;
    void set_word(Cell low, Half::Base base, int offset);

    /// Keeps what the two agree on, and says whether that changed anything. Where paths join the stack is
    /// equally deep, so it is enough that one knows how deep.
    bool meet(const Pointers& other);

    std::optional<int> sp;
    std::map<Cell, Half> cells;
};

/// What a caller sees of a routine.
struct Callee {
    std::optional<int> pops;   // bytes of arguments that it takes off the stack
    std::optional<int> frame;  // where it leaves IX, if it is the helper that starts its caller's frame
    CellSet reads;             // at its entry
    CellSet keeps;             // registers that it never changes
};

/// Moves `pointers` past an instruction. `callee` counts only for a call.
Effect effect_of(const z80::Instruction& instruction, const Callee& callee, Pointers& pointers);

}  // namespace waka::expr::c

#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "expr/c/effects.hpp"
#include "expr/c/records.hpp"

namespace waka::expr::c {

constexpr std::size_t kLongestFlow = 8192;  // instructions

/// The instructions that can run from a routine's entry to its return, and what is known before each.
struct Flow {
    struct Step {
        z80::Instruction instruction;
        Pointers pointers;
        Effect effect;
        std::vector<u16> next;
        CellSet live;  // the cells whose values are still to be used
    };

    /// Null for an address that was not reached.
    [[nodiscard]] const Step* at(u16 address) const;

    std::map<u16, Step> steps;  // empty if the code makes no sense as a function's
    Callee summary;

    /// The slot from which a function's records count, if that can be told.
    std::optional<int> base;
    CellSet frame;  // the slots that they name
};

/// Reads the machine code of one program.
class FlowFinder {
public:
    explicit FlowFinder(const Records& records) : records_(records) {}

    /// `read` must give the same bytes each time.
    const Flow& flow_from(u16 entry, const z80::ReadByte& read);

private:
    const Records& records_;
    std::map<u16, Flow> flows_;
    std::set<u16> under_way_, recursive_;
};

/// Before each step, the cells whose values will be used at an address that `counts`.
std::map<u16, CellSet> live_cells(const Flow& flow, const std::function<bool(u16)>& counts);

/// Of one that is on the stack, if that can be told.
inline std::optional<int> first_slot_of(const Variable& variable, const Flow& flow) {
    return variable.offset > 0 ? variable.offset
           : flow.base         ? std::optional(*flow.base + *variable.offset)
                               : std::nullopt;
}

/// The cells that the compiler names for a variable, the low byte first. It may be none.
std::vector<Cell> home_of(const Variable& variable, const Flow& flow);

}  // namespace waka::expr::c

#pragma once

#include <map>
#include <set>
#include <vector>

#include "debug/analysis/usage.hpp"
#include "expr/symbols.hpp"
#include "z80/disassembler.hpp"

namespace waka::debug {

/// Tells a program's code from its data: by what a run executed, and by following the flow on from that and
/// from the reset. For a call that did not run, it tries the routine on a copy, to see what it takes inline.
class CodeMap {
public:
    enum class Kind : u8 {
        Unknown,
        Code,     // an instruction starts here
        Pointer,  // an entry of a jump table, or a vector, starts here
        Inside,   // of one of those two
        Data,
    };

    struct Reference {
        enum class Kind : u8 { Call, Jump, Table, Use };

        Kind kind;
        u16 from;

        auto operator<=>(const Reference&) const = default;
    };

    /// Nothing is known.
    CodeMap() = default;
    CodeMap(const board::Machine& machine, const Usage& usage);

    [[nodiscard]] Kind at(u16 address) const { return kinds_[address & address_mask_]; }
    /// By the address that is referred to, as the code spells it.
    [[nodiscard]] const std::map<u16, std::set<Reference>>& references() const { return references_; }

private:
    class Tracer;

    std::vector<Kind> kinds_ = std::vector<Kind>(0x10000);
    u16 address_mask_ = 0xffff;
    std::map<u16, std::set<Reference>> references_;
};

/// As `z80::disassemble`, but a prefix that another follows stands alone.
z80::Instruction short_instruction_at(const board::Machine& machine, u16 address,
                                      const z80::NameAddress& name = {});

/// A line of a debugger's listing: `db` or `dw` for what is known to be data, and else the instruction.
/// It ends before any label, known instruction or the PC.
z80::Instruction listed_at(const board::Machine& machine, u16 address, const expr::Symbols& symbols,
                           const CodeMap& map);

/// Where the line before the one at `address` starts, or 0.
u16 listed_before(const board::Machine& machine, u16 address, const expr::Symbols& symbols,
                  const CodeMap& map);

}  // namespace waka::debug

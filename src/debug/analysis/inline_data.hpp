#pragma once

#include <map>
#include <set>
#include <vector>

#include "board/machine.hpp"

namespace waka::debug {

/// What follows a call in the code, if the routine takes it for its own.
struct InlineData {
    enum class Kind : u8 {
        Arguments,  // it goes on after them
        Table,      // of addresses, to one of which it jumps
    };

    Kind kind;
    u16 length;  // of a table, as far as it has been used
};

/// Finds those by watching routines read their return addresses, and then the bytes there.
/// Its addresses are without mirrors.
class InlineDataWatch {
public:
    void observe(const board::Step& step, const board::Machine& after);
    /// For a call that it did not see. The machine is at the routine's first instruction.
    void enter(const board::Machine& machine);

    /// By the address that follows the call.
    [[nodiscard]] const std::map<u16, InlineData>& found() const { return found_; }
    /// The routines that have read there.
    [[nodiscard]] const std::set<u16>& readers() const { return readers_; }
    /// A routine has looked at its return address, and has not gone on yet.
    [[nodiscard]] bool is_undecided() const { return !borrowed_.empty(); }

private:
    struct Entry {
        u16 routine, return_address, slot;
        u64 clock;
        std::vector<u16> reads;  // the latest few, as offsets from the return address
    };

    bool settle(const Entry& call, const board::Machine& after);

    std::vector<Entry> calls_, borrowed_;
    std::map<u16, InlineData> found_;
    std::set<u16> readers_;
};

}  // namespace waka::debug

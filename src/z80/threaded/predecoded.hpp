#pragma once

#include <array>
#include <span>

#include "z80/threaded/forms.hpp"

namespace waka::z80 {

/// A shortcut: the form of the instruction that starts at each address of memory that seldom changes.
class Predecoded {
public:
    struct Entry {
        Form form = kNoForm;
        Form following = kNoForm;  // of the instruction that comes next unless this one jumps
    };

    /// Reading `rom` must have no side effect. An instruction that may run past its end gets no form.
    void add(u16 first, std::span<const u8> rom);

    /// Takes away the forms that depend on the byte at `address`, once it has changed.
    void forget(u16 address);

    [[nodiscard]] const Entry& at(u16 address) const { return entries_[address]; }
    [[nodiscard]] u8 byte(u16 address) const { return bytes_[address]; }

private:
    std::array<Entry, 0x10000> entries_{};
    std::array<u8, 0x10000> bytes_{};
};

}  // namespace waka::z80

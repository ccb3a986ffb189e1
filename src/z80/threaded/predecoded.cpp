#include "z80/threaded/predecoded.hpp"

#include <algorithm>

namespace waka::z80 {

void Predecoded::add(u16 first, std::span<const u8> rom) {
    constexpr int kLongest = 4;
    std::ranges::copy(rom, &bytes_[first]);
    for (int at = first + static_cast<int>(rom.size()) - kLongest - 1; at >= first; --at) {
        const Form form = representative(form_of(bytes_[at], bytes_[at + 1], bytes_[at + 3]));
        const Form following = entries_[at + length_of(form)].form;
        // A run cannot stop between a prefix and its opcode.
        if (form != kIdlePrefix || following != kNoForm) entries_[at] = {form, following};
    }
}

}  // namespace waka::z80

#include "z80/threaded/predecoded.hpp"

#include <algorithm>

namespace waka::z80 {
namespace {

constexpr int kLongest = 4;

}  // namespace

void Predecoded::add(u16 first, std::span<const u8> rom) {
    std::ranges::copy(rom, &bytes_[first]);
    for (int at = first + static_cast<int>(rom.size()) - kLongest - 1; at >= first; --at) {
        const Form form = representative(form_of(bytes_[at], bytes_[at + 1], bytes_[at + 3]));
        const Form following = entries_[at + length_of(form)].form;
        // A run cannot stop between a prefix and its opcode.
        entries_[at] = form != kIdlePrefix || following != kNoForm ? Entry{form, following} : Entry{};
    }
}

void Predecoded::forget(u16 address) {
    // Going down, each entry follows one that has been dealt with. An idle prefix adds a byte to the reach.
    for (int at = address; at >= std::max(address - 2 * kLongest, 0); --at) {
        Entry& entry = entries_[at];
        if (entry.form == kNoForm) continue;
        const int next = at + length_of(entry.form);
        entry.following = entries_[next].form;
        if (address < next || (entry.form == kIdlePrefix && entry.following == kNoForm)) entry = {};
    }
}

}  // namespace waka::z80

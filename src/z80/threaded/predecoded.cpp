#include "z80/threaded/predecoded.hpp"

#include <algorithm>

namespace waka::z80 {
namespace {

constexpr int kLongest = 4;

constexpr auto kRepresentatives = [] {
    std::array<Form, kFormCount> forms{};
    for (int form = 0; form < kFormCount; ++form) forms[form] = representative(form);
    return forms;
}();

u64 key_of(const idiom::Idiom& forms) { return u64{forms[0]} << 32 | u64{forms[1]} << 16 | forms[2]; }

}  // namespace

Predecoded::Predecoded(const Handlers& handlers) : handlers_(&handlers), idioms_(handlers.idioms.size()) {
    for (std::size_t place = 0; place < handlers.idioms.size(); ++place)
        ++idioms_.try_emplace(key_of(handlers.idioms[place]), Copies{place}).first->second.count;
    for (u16 address = 0; Decoded & each : at_) each = {handlers.by_form[kNoForm], {}, address++, kNoForm};
}

void Predecoded::add(u16 first, std::span<const u8> rom) {
    // Going down, what follows each instruction has been dealt with.
    for (int offset = static_cast<int>(rom.size()) - kLongest - 1; offset >= 0; --offset) {
        Decoded& decoded = at_[first + offset];
        std::copy_n(&rom[offset], kLongest, decoded.bytes.begin());
        decoded.form = kRepresentatives[form_of(rom[offset], rom[offset + 1], rom[offset + 3])];
        choose_handler(decoded.address);
    }
}

Predecoded::Copies* Predecoded::idiom_at(int address) {
    idiom::Idiom forms{kNoForm, kNoForm, kNoForm};
    Copies* longest = nullptr;
    for (std::size_t index = 0; index < forms.size() && at_[address].form != kNoForm; ++index) {
        forms[index] = at_[address].form;
        address += length_of(forms[index]);
        if (index == 0) continue;
        const auto found = idioms_.find(key_of(forms));
        if (found == idioms_.end()) break;
        longest = &found->second;
    }
    return longest;
}

void Predecoded::choose_handler(int address) {
    Decoded& first = at_[address];
    first.handler = handlers_->by_form[first.form];
    Copies* const copies = idiom_at(address);
    if (copies == nullptr) return;
    // A pair must not take the load from a longer idiom.
    const Copies* const next = idiom_at(address + length_of(first.form));
    if (next == nullptr || handlers_->idioms[next->first][2] == kNoForm)
        first.handler = handlers_->by_idiom[copies->first + copies->used++ % copies->count];
}

void Predecoded::stop_before(u16 address) {
    at_[address].form = kNoForm;
    // No idiom may pass over it.
    for (int at = std::max(address - 2 * kLongest, 0); at <= address; ++at) choose_handler(at);
}

void Predecoded::forget(u16 address) {
    for (int at = std::max(address - kLongest + 1, 0); at <= address; ++at) {
        const Form form = at_[at].form;  // that a prefix is idle depends on the byte after it
        if (form != kNoForm && address < at + (form == kIdlePrefix ? 2 : length_of(form))) stop_before(at);
    }
}

}  // namespace waka::z80

#include "z80/threaded/predecoded.hpp"

#include <algorithm>
#include <unordered_map>

#include "z80/threaded/idioms.hpp"

namespace waka::z80 {
namespace {

constexpr int kLongest = 4;

constexpr auto kRepresentatives = [] {
    std::array<Form, kFormCount> forms{};
    for (int form = 0; form < kFormCount; ++form) forms[form] = representative(form);
    return forms;
}();

u64 key_of(const idiom::Idiom& forms) { return u64{forms[0]} << 32 | u64{forms[1]} << 16 | forms[2]; }

/// The place in idiom::kAll of the longest that starts so, or -1.
int find_idiom(const idiom::Idiom& forms) {
    static const auto places = [] {
        std::unordered_map<u64, int> all(idiom::kCount);
        for (int place = 0; const idiom::Idiom& each : idiom::kAll) all.emplace(key_of(each), place++);
        return all;
    }();
    const auto pair = places.find(key_of({forms[0], forms[1], kNoForm}));
    if (pair == places.end()) return -1;
    const auto whole = places.find(key_of(forms));
    return (whole != places.end() ? whole : pair)->second;
}

}  // namespace

Predecoded::Predecoded(const Handlers& handlers) : handlers_(&handlers), idioms_used_(handlers.by_idiom.size()) {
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

void Predecoded::choose_handler(int address) {
    Decoded& first = at_[address];
    first.handler = handlers_->by_form[first.form];
    if (first.form == kNoForm || handlers_->by_idiom.empty()) return;
    const Decoded& second = at_[address + length_of(first.form)];
    if (second.form == kNoForm) return;
    const Decoded& third = at_[second.address + length_of(second.form)];
    const int place = find_idiom({first.form, second.form, third.form});
    // A pair must not take the load from a longer idiom.
    const bool is_load_wanted = place >= 0 && third.form != kNoForm && [&] {
        const int next =
            find_idiom({second.form, third.form, at_[third.address + length_of(third.form)].form});
        return next >= 0 && idiom::kAll[next][2] != kNoForm;
    }();
    if (place >= 0 && !is_load_wanted)
        first.handler = handlers_->by_idiom[place + idioms_used_[place]++ % idiom::copies_of(idiom::kAll[place])];
}

void Predecoded::stop_before(u16 address) {
    at_[address].form = kNoForm;
    // No idiom may pass over it.
    for (int at = std::max(address - 2 * kLongest, 0); at <= address; ++at) choose_handler(at);
}

void Predecoded::forget(u16 address) {
    for (int at = std::max(address - kLongest + 1, 0); at <= address; ++at) {
        if (at_[at].form != kNoForm && address < at + length_of(at_[at].form)) stop_before(at);
    }
}

}  // namespace waka::z80

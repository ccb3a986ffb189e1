#pragma once

#include <array>
#include <span>

#include "z80/threaded/forms.hpp"

/// Instructions that get one handler where they follow each other. The time goes on the jumps between
/// handlers, which the host mispredicts. An idiom saves one or two, and gives the last a place of its own to
/// be learnt at.
namespace waka::z80::idiom {

constexpr Form cb(u8 opcode) { return form_on(Page::Cb, opcode); }
constexpr Form ix(u8 opcode) { return form_on(Page::Ix, opcode); }

// clang-format off
constexpr auto kTests = std::to_array<Form>({0xa7, 0xb7, 0xe6, 0xfe});                 // and a, or a, and n, cp n
constexpr auto kBranches = std::to_array<Form>({0x20, 0x28, 0xc0, 0xc2, 0xc8, 0xca});  // jr, ret and jp, on nz or z

/// The commonest that never jump, by a profile of the original game, and a few of their kin.
constexpr auto kCommon = std::to_array<Form>({
    0x3a, 0xa7,                                                      // ld a,(nn); and a
    0x01, 0x06, 0x11, 0x21, 0x3e, ix(0x21),                          // load a constant
    0x22, 0x2a, 0x32, 0x56, 0x77, 0x7e, ix(0x77), ix(0x7e),          // load and store
    0x5f, 0x67, 0x6f, 0x7c, 0x7d, 0xe1, 0xeb,                        // move
    0x09, 0x19, 0x23, 0x29, 0x2c, 0x85, 0x87, 0x8c, 0xd6,            // add and subtract
    0x0f, cb(0x10), cb(0x20), cb(0x38),                              // rrca, rl, sla and srl
    0xb7, 0xe6, 0xfe,                                                // the other tests
});
constexpr auto kJumps = std::to_array<Form>({0x10, 0xc3, 0xc9, 0xcd, 0xe9});           // djnz, jp, ret, call, jp (hl)
// clang-format on

/// kNoForm fills a short one.
using Idiom = std::array<Form, 3>;

/// The very commonest have several handlers, for the places that use them to take in turn.
constexpr int copies_of(Idiom idiom) {
    return idiom[0] == 0x3a && idiom[2] != kNoForm && (idiom[1] == 0xa7 || idiom[1] == 0xfe) ? 16 : 1;
}

/// Those that start with the first `common` of kCommon. Copies come one after another.
constexpr void for_each(std::size_t common, auto visit) {
    for (const Form first : std::span(kCommon).first(common)) {
        for (const Form second : std::span(kCommon).first(common)) visit(Idiom{first, second, kNoForm});
        for (const Form jump : kJumps) visit(Idiom{first, jump, kNoForm});
        for (const Form branch : kBranches) visit(Idiom{first, branch, kNoForm});
        if (first != 0x3a && first != 0x7e && first != ix(0x7e)) continue;
        for (const Form test : kTests) {
            for (const Form branch : kBranches) {
                const int copies = common == kCommon.size() ? copies_of({first, test, branch}) : 1;
                for (int copy = 0; copy < copies; ++copy) visit(Idiom{first, test, branch});
            }
        }
    }
}

constexpr std::size_t count_for(std::size_t common) {
    std::size_t count = 0;
    for_each(common, [&](Idiom) { ++count; });
    return count;
}

template <std::size_t Common>
inline constexpr auto kAll = [] {
    std::array<Idiom, count_for(Common)> all{};
    for_each(Common, [next = all.begin()](Idiom idiom) mutable { *next++ = idiom; });
    return all;
}();

}  // namespace waka::z80::idiom

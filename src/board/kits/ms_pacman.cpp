#include "board/program.hpp"

#include <algorithm>
#include <string_view>

namespace waka::board {
namespace {

/// The number whose bits, from the highest down, are those bits of `value`.
template <int... Bits>
constexpr unsigned pick(unsigned value) {
    unsigned result = 0;
    ((result = result << 1 | (value >> Bits & 1)), ...);
    return result;
}

u8 decrypt_pac_plus(u16 address, u8 stored) {
    constexpr std::string_view kMethods = "02424042202240422240424004044242";
    switch (kMethods[pick<9, 7, 5, 2, 0>(address)] - '0' + pick<11>(address)) {
        case 0: return stored;
        case 1: return stored ^ 0x28;
        case 2: return pick<6, 1, 3, 2, 5, 7, 0, 4>(stored) ^ 0x96;
        case 3: return pick<6, 1, 5, 2, 3, 7, 0, 4>(stored) ^ 0xbe;
        case 4: return pick<0, 3, 7, 6, 4, 2, 1, 5>(stored) ^ 0xd5;
        default: return pick<0, 3, 4, 6, 7, 2, 1, 5>(stored) ^ 0xdd;
    }
}

struct Patch {
    u16 shown_at, source;
};

// clang-format off
constexpr auto kMsPacmanPatches = std::to_array<Patch>({
    {0x0410, 0x8008}, {0x08e0, 0x81d8}, {0x0a30, 0x8118}, {0x0bd0, 0x80d8}, {0x0c20, 0x8120},
    {0x0e58, 0x8168}, {0x0ea8, 0x8198}, {0x1000, 0x8020}, {0x1008, 0x8010}, {0x1288, 0x8098},
    {0x1348, 0x8048}, {0x1688, 0x8088}, {0x16b0, 0x8188}, {0x16d8, 0x80c8}, {0x16f8, 0x81c8},
    {0x19a8, 0x80a8}, {0x19b8, 0x81a8}, {0x2060, 0x8148}, {0x2108, 0x8018}, {0x21a0, 0x81a0},
    {0x2298, 0x80a0}, {0x23e0, 0x80e8}, {0x2418, 0x8000}, {0x2448, 0x8058}, {0x2470, 0x8140},
    {0x2488, 0x8080}, {0x24b0, 0x8180}, {0x24d8, 0x80c0}, {0x24f8, 0x81c0}, {0x2748, 0x8050},
    {0x2780, 0x8090}, {0x27b8, 0x8190}, {0x2800, 0x8028}, {0x2b20, 0x8100}, {0x2b30, 0x8110},
    {0x2bf0, 0x81d0}, {0x2cc0, 0x80d0}, {0x2cd8, 0x80e0}, {0x2cf0, 0x81e0}, {0x2d60, 0x8160},
});
// clang-format on

/// The daughter board's ROMs have their address and data lines crossed.
void overlay_ms_pacman(const RomImage& image, Program::Map& map) {
    constexpr unsigned kU5 = 0x8000, kU6 = 0x9000, kU7 = 0xb000;
    const auto show = [&](u16 first, u16 last, unsigned chip, unsigned (*scramble)(unsigned)) {
        for (unsigned address = first; address <= last; ++address) {
            map[Program::offset_of(address)] =
                pick<0, 4, 5, 7, 6, 3, 2, 1>(image.program[chip + scramble(address)]);
        }
    };
    show(0x3000, 0x3fff, kU7, pick<11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0>);
    show(0x8000, 0x87ff, kU5, pick<8, 7, 5, 9, 10, 6, 3, 4, 2, 1, 0>);
    show(0x8800, 0x97ff, kU6, pick<11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0>);
    for (const Patch& patch : kMsPacmanPatches) {
        std::copy_n(&map[Program::offset_of(patch.source)], 8, &map[patch.shown_at]);
    }
}

}  // namespace

constinit const std::array<Program::TrapTable, 2> Program::kFlipsWhen = [] {
    TrapTable turns_on{}, turns_off{};
    turns_on[0x3ff8 / kTrapLength] = true;
    for (const int trap : {0x0038, 0x03b0, 0x1600, 0x2120, 0x3ff0, 0x8000, 0x97f0})
        turns_off[trap / kTrapLength] = true;
    return std::array{turns_on, turns_off};
}();

Program::Program(const RomImage& image) : kit_(image.kit) {
    constexpr std::size_t kHalf = 0x4000;
    std::copy_n(image.program.begin(), kHalf, plain_.begin());
    if (kit_ == Kit::PacPlus) {
        for (u16 address = 0; address < kHalf; ++address)
            plain_[address] = decrypt_pac_plus(address, plain_[address]);
    }
    if (kit_ == Kit::MsPacmanBootleg) {
        std::copy_n(&image.program[0x8000], 0x2000, &plain_[kHalf]);
    } else {
        std::copy_n(plain_.begin(), kHalf, &plain_[kHalf]);
    }
    decoded_ = plain_;
    if (kit_ == Kit::MsPacman) overlay_ms_pacman(image, decoded_);
}

}  // namespace waka::board

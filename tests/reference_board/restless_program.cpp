#include "reference_board/restless_program.hpp"

#include <algorithm>
#include <random>

#include "harness/programs.hpp"

namespace waka::test {
namespace {

constexpr u16 kLoopInRom = 0x0200;
constexpr std::size_t kLoopSize = 0x300;  // copied to 4c00, and so clear of the stack at 4fc0

class LoopWriter {
public:
    explicit LoopWriter(u32 seed) : random_(seed) {}

    Bytes write(bool feeds_watchdog) {
        while (code_.size() < kLoopSize - 16) emit_piece();
        if (feeds_watchdog) emit(0x32, 0x50c0);
        emit(0xc3, 0x4c00);
        return code_;
    }

private:
    unsigned below(unsigned limit) { return random_() % limit; }
    u8 byte() { return static_cast<u8>(random_()); }
    void emit(std::initializer_list<u8> bytes) { code_.insert(code_.end(), bytes); }
    void emit(u8 opcode, u16 word) { emit({opcode, z80::low_byte(word), z80::high_byte(word)}); }

    /// With room for a word after it, in any mirror.
    u16 device() {
        const unsigned mirror = random_() & 0xa000;
        switch (below(4)) {
            case 0: return mirror + 0x4ff0 + below(15);
            case 1: return mirror + 0x5060 + below(16) + 0x100 * below(16);
            case 2: return mirror + 0x5040 + below(32) + 0x100 * below(16);
            default: return mirror + 0x4000 + below(0x840);
        }
    }

    void emit_piece() {
        switch (below(16)) {
            case 0: emit({0xed, 0x5f, 0x83, 0x5f}); break;    // ld a,r; add a,e; ld e,a
            case 1: emit({0xce, byte(), 0x07, 0x67}); break;  // adc a,n; rlca; ld h,a
            case 2: emit({0x06, static_cast<u8>(1 + below(4)), 0x10, 0xfe}); break;  // wait
            case 3: emit({0xe5, 0xe3, 0xc1, 0x09}); break;  // push hl; ex (sp),hl; pop bc; add hl,bc
            case 4:                                         // ld a,(an input or the open bus); add a,e
                emit(0x3a, below(4) == 0 ? 0x4800 + byte() : 0x5000 + byte());
                emit({0x83});
                break;
            case 5:  // ld hl,nn; inc (hl); rld
                emit(0x21, device());
                emit({0x34, 0xed, 0x6f});
                break;
            case 6:  // ld ix,nn; rlc (ix+0)
                emit({0xdd});
                emit(0x21, device());
                emit({0xdd, 0xcb, 0x00, 0x06});
                break;
            case 7: emit(0x32, below(4) == 0 ? 0x5001 : 0x5003); break;  // sound on or flip, from A
            case 8:  // the interrupt off for a moment, which loses a VBLANK that falls there; sound on
                emit({0x57, 0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50, 0x32, 0x01, 0x50, 0x7a});
                break;
            case 9:
            case 10: emit(0x22, device()); break;  // ld (nn),hl
            default:                               // add a,n; ld (nn),a
                emit({0xc6, byte()});
                emit(0x32, device());
        }
    }

    std::mt19937 random_;
    Bytes code_;
};

}  // namespace

board::RomImage restless_image(u32 seed) {
    board::RomImage image = random_art(seed);
    const auto place = [&](u16 address, const Bytes& code) {
        std::ranges::copy(code, image.program.begin() + address);
    };
    constexpr std::array<u8, 3> kSetMode{0x46, 0x56, 0x5e};
    // clang-format off
    place(0x0000, {
        0x31, 0xc0, 0x4f,                                // ld sp,4fc0
        0x21, 0x10, 0x4f, 0x34, 0xcb, 0x46, 0x28, 0x02,  // every second start keeps the reset's mode
        0xed, kSetMode[seed % 3],                        // im n
        0x3e, 0xff, 0xd3, static_cast<u8>(seed),         // the vector: rst 38, or the word at 00ff
        0x21, 0x00, 0x02, 0x11, 0x00, 0x4c, 0x01, 0x00, 0x03, 0xed, 0xb0,  // copy the loop
        0x21, 0x00, 0x02, 0x11, 0x40, 0x50, 0x0e, 0x20, 0xed, 0xb0,        // start the voices
        0x32, 0x00, 0x50, 0x32, 0x01, 0x50,              // interrupt and sound on
        0xfb, 0xc3, 0x00, 0x4c,                          // ei; jp 4c00
    });
    // clang-format on
    // push af; clear the interrupt; pop af; ei; ret
    place(0x0038, {0xf5, 0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50, 0xf1, 0xfb, 0xc9});
    place(0x00ff, {0x38, 0x00});
    place(kLoopInRom, LoopWriter(seed).write(seed % 4 != 0));
    return image;
}

}  // namespace waka::test

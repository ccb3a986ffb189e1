// Times the bare CPU against libz80ex on one program, and checks that both end in the same state.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "z80_checker/plain_machine.hpp"
#include "z80_checker/z80ex_machine.hpp"

namespace waka::z80_checker {
namespace {

constexpr u64 kTStatesPerRound = 200'000'000;
constexpr int kRounds = 5;
constexpr u16 kOrigin = 0x0100;

// clang-format off
constexpr auto kMixedProgram = std::to_array<u8>({
    0x31, 0x00, 0xf0,                                // top:      ld sp,$f000
    // A sieve of the primes below 256.
    0x21, 0x00, 0x80, 0x11, 0x01, 0x80,              //           ld hl,$8000; ld de,$8001
    0x01, 0xff, 0x00, 0x36, 0x01, 0xed, 0xb0,        //           ld bc,255; ld (hl),1; ldir
    0x0e, 0x02,                                      //           ld c,2
    0x79, 0x81, 0x38, 0x0b,                          // factor:   ld a,c; add a,c; jr c,sieved
    0x6f, 0x26, 0x80, 0x36, 0x00, 0x81, 0x30, 0xf8,  // cross:    ld l,a; ld h,$80; ld (hl),0; add a,c; jr nc,cross
    0x0c, 0x18, 0xf1,                                //           inc c; jr factor
    // Its CRC-16, bit by bit and continued from the last pass, so that the branches never repeat.
    0x21, 0x00, 0x80, 0xed, 0x5b, 0x00, 0x90,        // sieved:   ld hl,$8000; ld de,($9000)
    0x7e, 0xaa, 0x57, 0x06, 0x08,                    // byte:     ld a,(hl); xor d; ld d,a; ld b,8
    0xcb, 0x23, 0xcb, 0x12, 0x30, 0x08,              // shift:    sla e; rl d; jr nc,next
    0x7a, 0xee, 0x10, 0x57, 0x7b, 0xee, 0x21, 0x5f,  //           ld a,d; xor $10; ld d,a; ld a,e; xor $21; ld e,a
    0x10, 0xf0, 0x2c, 0x20, 0xe8,                    // next:     djnz shift; inc l; jr nz,byte
    0xed, 0x53, 0x00, 0x90,                          //           ld ($9000),de
    // Decimal sums and products over a table of records.
    0xdd, 0x21, 0x00, 0x91, 0x06, 0x80,              //           ld ix,$9100; ld b,128
    0xc5, 0xdd, 0x7e, 0x00, 0x83, 0x27,              // record:   push bc; ld a,(ix+0); add a,e; daa
    0xdd, 0x77, 0x00, 0xcd, 0x65, 0x01,              //           ld (ix+0),a; call multiply
    0xdd, 0x74, 0x01, 0xeb, 0x13,                    //           ld (ix+1),h; ex de,hl; inc de
    0xdd, 0x23, 0xdd, 0x23, 0xc1, 0x10, 0xe8,        //           inc ix; inc ix; pop bc; djnz record
    0xc3, 0x00, 0x01,                                //           jp top
    0x21, 0x00, 0x00, 0x06, 0x08,                    // multiply: ld hl,0; ld b,8
    0x29, 0x07, 0x30, 0x01, 0x19,                    // double:   add hl,hl; rlca; jr nc,$+3; add hl,de
    0x10, 0xf9, 0xc9,                                //           djnz double; ret
});
// clang-format on

double cpu_seconds_of(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

int run_benchmark() {
    PlainMachine ours;
    ours.registers.pc = kOrigin;
    std::ranges::copy(kMixedProgram, ours.memory.begin() + kOrigin);
    ours.predecode(kOrigin, 0x100);
    Z80exMachine theirs;
    theirs.memory = ours.memory;
    theirs.load(ours.registers);

    // They take turns, and the best round of each counts, since other work can only slow a round.
    u64 their_t_states = 0;
    double our_rate = 0;
    double their_rate = 0;
    for (int round = 1; round <= kRounds; ++round) {
        const double our_time = cpu_seconds_of([&] { ours.run_until(round * kTStatesPerRound); });
        const double their_time = cpu_seconds_of([&] {
            while (their_t_states < ours.clock) their_t_states += theirs.step_opcode_or_prefix();
        });
        our_rate = std::max(our_rate, kTStatesPerRound / our_time / 1e6);
        their_rate = std::max(their_rate, kTStatesPerRound / their_time / 1e6);
    }

    z80::Registers visible = ours.registers;
    visible.wz = visible.last_op = 0;
    if (their_t_states != ours.clock || theirs.memory != ours.memory || theirs.registers() != visible) {
        fmt::print(stderr, "The two CPUs ended in different states, so their speeds cannot be compared.\n");
        return 1;
    }
    fmt::print("Million T-states per CPU-second: waka {:.0f}, libz80ex {:.0f}, ratio {:.1f}\n", our_rate,
               their_rate, our_rate / their_rate);
    return 0;
}

}  // namespace
}  // namespace waka::z80_checker

int main() { return waka::z80_checker::run_benchmark(); }

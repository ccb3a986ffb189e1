// Pac-Man Plus: a module in the CPU's socket decrypts each byte of program, opcodes and data alike [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

u8 decrypt_pac_plus(u16 address, u8 stored) {
    constexpr std::string_view kMethods = "02424042202240422240424004044242";
    switch (kMethods[pick_bits<9, 7, 5, 2, 0>(address)] - '0' + pick_bits<11>(address)) {
        case 0: return stored;
        case 1: return stored ^ 0x28;
        case 2: return pick_bits<6, 1, 3, 2, 5, 7, 0, 4>(stored) ^ 0x96;
        case 3: return pick_bits<6, 1, 5, 2, 3, 7, 0, 4>(stored) ^ 0xbe;
        case 4: return pick_bits<0, 3, 7, 6, 4, 2, 1, 5>(stored) ^ 0xd5;
        default: return pick_bits<0, 3, 4, 6, 7, 2, 1, 5>(stored) ^ 0xdd;
    }
}

std::vector<Bank> pac_plus_banks(const ProgramChips& chips) {
    Bank bank = mirrored_bank(chips);
    for (std::size_t at = 0; at < bank.size(); ++at) bank[at] = decrypt_pac_plus(at, bank[at]);
    return {bank};
}

}  // namespace

constinit const Kit kPacPlusKit{.name = "pacplus", .make_banks = pac_plus_banks, .encrypts_program = true};

}  // namespace waka::board

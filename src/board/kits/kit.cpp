#include "board/kits/kit.hpp"

#include <algorithm>

namespace waka::board {

Bank bank_from(const ProgramChips& chips, std::size_t low, std::size_t high) {
    Bank bank;
    std::copy_n(&chips[low], kBankHalf, bank.begin());
    std::copy_n(&chips[high], kBankHalf, &bank[kBankHalf]);
    return bank;
}

std::vector<Bank> with_high_rom(const ProgramChips& chips) { return {bank_from(chips, 0, 0x8000)}; }

Bank decoded(Bank bank, u8 (*decode)(u16 offset, u8 stored)) {
    for (std::size_t offset = 0; offset < bank.size(); ++offset) bank[offset] = decode(offset, bank[offset]);
    return bank;
}

Bank reordered(const Bank& bank, unsigned (*source)(unsigned offset)) {
    Bank result;
    for (unsigned offset = 0; offset < result.size(); ++offset) result[offset] = bank[source(offset)];
    return result;
}

}  // namespace waka::board

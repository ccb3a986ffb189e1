#include "board/kits/kit.hpp"

#include <algorithm>

namespace waka::board {

Bank mirrored_bank(const ProgramChips& chips) {
    Bank bank;
    std::copy_n(chips.begin(), kBankHalf, bank.begin());
    std::copy_n(chips.begin(), kBankHalf, &bank[kBankHalf]);
    return bank;
}

}  // namespace waka::board

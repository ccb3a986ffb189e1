#include "board/fast/predecode.hpp"

#include "board/fast/paged_bus.hpp"

namespace waka::board {

std::vector<z80::Predecoded> predecode(const Program& program) {
    std::vector<z80::Predecoded> code;
    code.reserve(program.banks().size());
    for (std::size_t bank = 0; bank < program.banks().size(); ++bank) {
        code.emplace_back(FastRun::handlers());
        const std::span bytes = program.banks()[bank];
        const auto leaves_bank = [&](u16 address) {
            KitState state{.bank = static_cast<u8>(bank)};
            return program.touch(address, state);
        };
        for (const int start : {0x0000, 0x8000}) {
            const int end = start + kBankHalf;
            for (int first = start, at = start; at <= end; at += Trap::kLength) {
                if (at < end && !leaves_bank(at)) continue;
                if (at > first) code[bank].add(first, bytes.subspan(offset_in_bank(first), at - first));
                first = at + Trap::kLength;
            }
        }
    }
    return code;
}

}  // namespace waka::board

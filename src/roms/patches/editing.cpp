#include "roms/patches/editing.hpp"

#include "board/memory_map.hpp"
#include "board/program.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

board::Bank bank_with(const board::Kit& kit, u8 bank, const auto& byte_at) {
    board::ProgramChips chips(kit.program_size);
    for (std::size_t offset = 0; offset < chips.size(); ++offset) chips[offset] = byte_at(offset);
    return kit.make_banks != nullptr ? kit.make_banks(chips)[bank] : board::mirrored_bank(chips);
}

/// A daughter board steps aside for the self-test.
u8 tested_bank(const board::Kit& kit) { return kit.bypass_bank.value_or(0); }

Sums sums_seen_by_cpu(const board::Program& program, u16 first) {
    return sums_of(ByteView(program.banks()[tested_bank(program.kit())]).subspan(first, kSummedSize));
}

std::vector<u16> banks_with_wrong_sums(const board::RomImage& image) {
    const board::Program program(image);
    std::vector<u16> banks;
    for (u16 first = 0; first < kTestedSize; first += kSummedSize) {
        if (sums_seen_by_cpu(program, first) != Sums{}) banks.push_back(first);
    }
    return banks;
}

}  // namespace

ProgramWiring::ProgramWiring(const board::Kit& kit, u8 bank)
    : blank_(bank_with(kit, bank, [](std::size_t) { return 0; })) {
    for (int line = 0; line < 8; ++line)
        by_data_line_.push_back(bank_with(kit, bank, [line](std::size_t) { return 1 << line; }));
    for (int line = 0; (1U << line) < kit.program_size; ++line)
        by_address_line_.push_back(
            bank_with(kit, bank, [line](std::size_t offset) { return offset >> line & 1; }));
}

std::optional<u16> ProgramWiring::offset_of(u16 address) const {
    const std::size_t at = board::offset_in_bank(address);
    if (board::is_on_shared_bus(address) || by_data_line_[0][at] == blank_[at]) return std::nullopt;
    u32 offset = 0;
    for (std::size_t line = 0; line < by_address_line_.size(); ++line)
        offset |= (by_address_line_[line][at] != blank_[at] ? 1 : 0) << line;
    return offset < board::kProgramChipsSize ? std::optional<u16>(offset) : std::nullopt;
}

u8 ProgramWiring::scrambled(u16 address, u8 data) const {
    const std::size_t at = board::offset_in_bank(address);
    u8 stored = 0;
    for (int line = 0; line < 8; ++line) {
        if (((by_data_line_[line][at] ^ blank_[at]) & (data ^ blank_[at])) != 0) stored |= 1 << line;
    }
    return stored;
}

void ProgramWiring::write(board::RomImage& image, u16 address, u8 data) const {
    if (const std::optional<u16> offset = offset_of(address))
        image.program[*offset] = scrambled(address, data);
}

RomSet with_image(RomSet set, const board::RomImage& image) {
    if (image == set.image) return set;
    for (FoundChip& found : set.chips) {
        if (extract_chip(*found.chip, image) != extract_chip(*found.chip, set.image))
            found.contents = extract_chip(*found.chip, image, found.contents);
    }
    return reassembled(std::move(set));
}

std::vector<u16> banks_failing_self_test(const RomSet& set, const board::RomImage& edited) {
    const bool checks = !set.self_test_fault.empty() || banks_with_wrong_sums(set.image).empty();
    return checks ? banks_with_wrong_sums(edited) : std::vector<u16>();
}

std::vector<u16> mend_sums(const RomSet& set, board::RomImage& edited) {
    std::vector<u16> banks = banks_failing_self_test(set, edited);
    const board::KitState tested{tested_bank(*edited.kit)};
    const ProgramWiring wiring(*edited.kit, tested.bank);
    const board::Program before(edited);
    for (const u16 first : banks) {
        const Sums sums = sums_seen_by_cpu(before, first);
        for (int odd = 0; odd < 2; ++odd) {
            const u16 address = first + kSummedSize - 2 + odd;
            wiring.write(edited, address, before.peek(address, tested) - sums[odd]);
        }
    }
    return banks;
}

}  // namespace waka::roms

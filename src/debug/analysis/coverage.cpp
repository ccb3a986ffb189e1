#include "debug/analysis/coverage.hpp"

#include <algorithm>
#include <array>

#include "debug/analysis/usage.hpp"
#include "debug/engine.hpp"

namespace waka::debug {
namespace {

/// Leaves out the reads of instructions that sweep the ROM whatever it holds, as a checksum or a source of
/// random numbers does. They give themselves away by reading code, or by adding up more than a table.
Usage::RomBytes data_of(const Usage& usage, const board::Machine& machine) {
    constexpr std::size_t kMostCodeBytes = 7, kLongestSummedTable = 0x100;
    constexpr auto kSums = std::to_array<u8>({0x86, 0x8e, 0x96, 0x9e, 0xae});  // add, adc, sub, sbc, xor (hl)
    Usage::RomBytes code, data;
    for (u32 address = 0; address < usage.by_address.size(); ++address) {
        if (usage.by_address[address].is_code && !board::is_on_shared_bus(address))
            code.set(Usage::rom_index(address));
    }
    for (const auto& [reader, read] : usage.rom_reads) {
        const bool sums = std::ranges::count(kSums, machine.peek(reader)) > 0;
        if ((read & code).count() <= kMostCodeBytes && (!sums || read.count() <= kLongestSummedTable))
            data |= read;
    }
    return data;
}

Coverage coverage_of(const Usage& usage, const Engine& engine) {
    using enum Coverage::Use;
    const bool has_upper_rom = engine.machine().roms().program.kit().decodes_a15();
    const Usage::RomBytes data = data_of(usage, engine.machine());
    Coverage coverage{usage.first_frame, usage.last_frame};
    for (u32 bank = 0; bank <= (has_upper_rom ? 0x8000U : 0U); bank += 0x8000) {
        for (auto address = static_cast<u16>(bank); address != bank + 0x4000; ++address) {
            const Usage::Address& here = usage.by_address[address];
            const Coverage::Use use = here.is_code ? Code : data[Usage::rom_index(address)] ? Data : Unused;
            if (use == Unused && !engine.symbols().name_at(address).empty())
                coverage.unreached.push_back(address);
            if (address == bank || coverage.ranges.back().use != use)
                coverage.ranges.push_back({address, address, use});
            coverage.ranges.back().last = address;
        }
    }
    return coverage;
}

}  // namespace

int Coverage::bytes(Use use) const {
    int count = 0;
    for (const Range& range : ranges) {
        if (range.use == use) count += range.last - range.first + 1;
    }
    return count;
}

std::unique_ptr<Job> measure_coverage(Engine& engine, u64 first_frame) {
    return measure_usage(engine.history(), engine.machine().state().shown_frame() - first_frame + 1,
                         [&engine](const Usage& usage) { return coverage_of(usage, engine); });
}

}  // namespace waka::debug

#include "debug/analysis/coverage.hpp"

#include <array>

#include "debug/analysis/usage_replay.hpp"
#include "debug/engine.hpp"

namespace waka::debug {

Coverage coverage_of(const Usage& usage, const board::Machine& machine, const expr::Symbols& symbols) {
    using enum Coverage::Use;
    const bool has_upper_rom = machine.roms().program.kit().decodes_a15();
    const Usage::RomBytes data = usage.data(machine);
    Coverage coverage{usage.first_frame, usage.last_frame};
    for (u32 bank = 0; bank <= (has_upper_rom ? 0x8000U : 0U); bank += 0x8000) {
        for (auto address = static_cast<u16>(bank); address != bank + 0x4000; ++address) {
            const Usage::Address& here = usage.by_address[address];
            const Coverage::Use use = here.is_code                           ? Code
                                      : data[board::offset_in_bank(address)] ? Data
                                                                             : Unused;
            if (use == Unused && !symbols.name_at(address).empty()) coverage.unreached.push_back(address);
            if (address == bank || coverage.ranges.back().use != use)
                coverage.ranges.push_back({address, address, use});
            coverage.ranges.back().last = address;
        }
    }
    return coverage;
}

int Coverage::bytes(Use use) const {
    int count = 0;
    for (const Range& range : ranges) {
        if (range.use == use) count += range.last - range.first + 1;
    }
    return count;
}

std::unique_ptr<Job> measure_coverage(Engine& engine, u64 first_frame) {
    return measure_usage(
        engine.history(), engine.machine().state().shown_frame() - first_frame + 1,
        [&engine](const Usage& usage) { return coverage_of(usage, engine.machine(), engine.symbols()); });
}

}  // namespace waka::debug

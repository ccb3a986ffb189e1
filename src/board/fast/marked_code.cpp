#include "board/fast/marked_code.hpp"

#include <span>
#include <utility>

#include "board/memory_map.hpp"

namespace waka::board {

void MarkedCode::start_counting(Tally& counts) {
    tally = &counts;
    flows.assign(banks.size(), std::vector<i64>(0x10000));
    stops = ~z80::Obstacles{0};
    for (u32 address = 0; address < 0x10000; ++address)
        access_map.bits[address] |= is_on_shared_bus(address) ? 0 : AccessMap::kTallied;
}

void MarkedCode::take_reads() {
    for (const auto [reader, address] : std::span(reads).first(std::exchange(read_count, 0))) {
        std::unique_ptr<Tally::Flags>& read = tally->rom_reads[reader];
        if (!read) read = std::make_unique<Tally::Flags>();
        (*read)[address] = true;
    }
}

void MarkedCode::take_flows() {
    for (std::size_t bank = 0; bank < flows.size(); ++bank) {
        for (u32 address = 0; address < 0x10000; ++address) {
            const i64 runs = std::exchange(flows[bank][address], 0);
            if (runs == 0) continue;
            const int length = z80::length_of(banks[bank].at(address).form);
            tally->runs[address] += runs;
            for (int byte = 0; byte < length; ++byte) tally->code.set(address + byte);
            flows[bank][address + length] += runs;
        }
    }
}

}  // namespace waka::board

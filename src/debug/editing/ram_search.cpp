#include "debug/editing/ram_search.hpp"

namespace waka::debug {

void RamSearch::start(const board::State& state) {
    rounds_.assign(1, {{}, state.ram});
    for (std::size_t address = board::kTileRam; address < board::kTileRam + state.ram.size(); ++address) {
        if (board::region_of(address).on_write != board::Device::None)
            rounds_.back().candidates.push_back(address);
    }
}

void RamSearch::narrow(const board::State& state, const Test& test) {
    constexpr std::size_t kMostRounds = 100;
    if (!has_started()) start(state);
    Round next{rounds_.back().candidates, state.ram};
    std::erase_if(next.candidates,
                  [&](u16 address) { return !test(state.ram[address - board::kTileRam], before(address)); });
    if (rounds_.size() == kMostRounds) rounds_.erase(rounds_.begin());
    rounds_.push_back(std::move(next));
}

bool RamSearch::undo() {
    if (rounds_.size() < 2) return false;
    rounds_.pop_back();
    return true;
}

std::span<const u16> RamSearch::candidates() const {
    return has_started() ? rounds_.back().candidates : std::span<const u16>();
}

}  // namespace waka::debug

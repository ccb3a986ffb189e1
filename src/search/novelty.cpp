#include "search/novelty.hpp"

#include <algorithm>
#include <cstring>

namespace waka::search {
namespace {

/// Enough for a place on the screen to be cleared, drawn and then changed by the player.
constexpr u8 kFreshChanges = 4;

/// A whole new screen, such as "game over", must not outweigh real progress.
constexpr int kMostPerStep = 2;

constexpr std::size_t kBlock = 32;

}  // namespace

void Novelty::add(const board::State& before, const board::State& after) {
    int fresh = 0;
    for (std::size_t block = 0; block < changes_.size(); block += kBlock) {
        if (std::memcmp(&before.ram[block], &after.ram[block], kBlock) == 0) continue;
        for (std::size_t i = block; i < block + kBlock; ++i) {
            if (before.ram[i] == after.ram[i] || changes_[i] == kFreshChanges) continue;
            ++changes_[i];
            ++fresh;
        }
    }
    score_ += std::min(fresh, kMostPerStep);
}

}  // namespace waka::search

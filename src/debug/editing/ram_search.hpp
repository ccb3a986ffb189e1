#pragma once

#include <functional>
#include <span>
#include <vector>

#include "board/state.hpp"

namespace waka::debug {

/// Narrows down the bytes of RAM that behave in some way, as in finding where the lives are kept.
class RamSearch {
public:
    /// Whether a byte stays a candidate.
    using Test = std::function<bool(int now, int before)>;

    /// With every byte.
    void start(const board::State& state);
    /// `before` is the value at the last call of either. It starts first, if need be.
    void narrow(const board::State& state, const Test& test);
    /// Takes back the last `narrow`. False if there is none.
    bool undo();

    [[nodiscard]] bool has_started() const { return !rounds_.empty(); }
    /// In order.
    [[nodiscard]] std::span<const u16> candidates() const;
    [[nodiscard]] u8 before(u16 address) const { return rounds_.back().ram[address - board::kTileRam]; }

private:
    struct Round {
        std::vector<u16> candidates;
        decltype(board::State::ram) ram;
    };

    std::vector<Round> rounds_;
};

}  // namespace waka::debug

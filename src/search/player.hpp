#pragma once

#include "search/grid.hpp"
#include "search/problem.hpp"

namespace waka::search {

/// The two bytes of RAM that say where the player is. His sprite would not do: it lags behind them, and a
/// program may move him to another sprite to change who is drawn in front.
struct Player {
    struct Axis {
        std::size_t address = 0;  // within State::ram
        int sign = 1;
        u8 offset = 0;

        [[nodiscard]] u8 read(const board::State& state) const {
            return static_cast<u8>(sign * state.ram[address] + offset);
        }
    };
    Axis x, y;

    [[nodiscard]] Pixel pixel(const board::State& state) const { return {x.read(state), y.read(state)}; }
    [[nodiscard]] Cell cell(const board::State& state) const { return Cell::under(pixel(state)); }
};

/// Plays a few seconds from `now`, where the stick must be about to work. The player is the first sprite to
/// answer it, and his bytes are those that change as that sprite then does.
std::optional<Player> locate_player(Runner& runner, const board::State& now);

/// How far the sprites are from a cell, in tiles, added up. Beyond a point one is merely far.
int spread_of_sprites(const board::State& state, Cell from);

}  // namespace waka::search

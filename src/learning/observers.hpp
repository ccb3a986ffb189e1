#pragma once

#include <span>

#include "automation/driver.hpp"

namespace waka::learning {

enum class Observation : u8 { Rgb, Grey, Ram, Grid };

constexpr int kGreySide = 84;

/// The planes of Observation::Grid. Each has a byte for each tile of the screen, row by row.
enum class Plane : u8 { Wall, Dot, Energizer, Fruit, Pacman, Blinky, Pinky, Inky, Clyde, Frightened, Eaten };
constexpr int kPlanes = static_cast<int>(Plane::Eaten) + 1, kGridWidth = 28, kGridHeight = 36;

/// In the order of the Arcade Learning Environment's Pac-Man games.
enum class Action : u8 { None, Up, Right, Left, Down };
constexpr int kActions = 5;

/// The outermost dimension comes first.
std::vector<std::size_t> shape_of(Observation observation);

constexpr bool needs_picture(Observation observation) {
    return observation == Observation::Rgb || observation == Observation::Grey;
}

/// Turns one game into what an agent sees. For a picture it takes the game's changed cells, and redoes only
/// those.
class Observer {
public:
    explicit Observer(Observation observation) : observation_(observation) {}

    /// For when it is to see another game.
    void forget() { image_.clear(); }

    void observe(automation::Driver& game, std::span<u8> out);

private:
    Observation observation_;
    Bytes image_;
};

}  // namespace waka::learning

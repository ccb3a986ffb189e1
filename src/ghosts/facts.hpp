#pragma once

#include <optional>

#include "ghosts/addresses.hpp"

/// What one frame's RAM says about the game. Any bytes are safe, but only `in_play` ones mean anything.
namespace waka::ghosts {

enum class Ghost : u8 { Blinky, Pinky, Inky, Clyde };
constexpr std::array<Ghost, 4> kGhosts{Ghost::Blinky, Ghost::Pinky, Ghost::Inky, Ghost::Clyde};
constexpr std::array<std::string_view, 4> kGhostNames{"blinky", "pinky", "inky", "clyde"};
constexpr std::array<std::string_view, 4> kGhostTitles{"Blinky", "Pinky", "Inky", "Clyde"};

enum class Mode : u8 { Scatter, Chase, Frightened, Eaten, House };
constexpr std::array<std::string_view, 5> kModeNames{"scatter", "chase", "frightened", "eaten", "house"};

constexpr int index_of(Ghost ghost) { return static_cast<int>(ghost); }
constexpr std::string_view name_of(Ghost ghost) { return kGhostNames[index_of(ghost)]; }
constexpr std::string_view title_of(Ghost ghost) { return kGhostTitles[index_of(ghost)]; }
constexpr std::string_view name_of(Mode mode) { return kModeNames[static_cast<int>(mode)]; }

/// In any letter case.
std::optional<Ghost> ghost_named(std::string_view name);

/// The self-test is over and the program keeps the original's RAM layout. A high score may be restored.
bool booted(const RamDump& ram);

/// A maze is being played, by a person or by the demo. It stays true while Pac-Man dies.
bool in_play(const RamDump& ram);

int level(const RamDump& ram);
int dots_eaten(const RamDump& ram);
int lives(const RamDump& ram);
int score(const RamDump& ram);
bool dying(const RamDump& ram);

/// It is player 2's turn at a cocktail table, so the picture is upside down.
bool picture_is_turned(const RamDump& ram);

struct Phase {
    int index;  // 0-7
    Mode mode;  // Scatter or Chase
    /// Both absent in the last phase, which never ends.
    std::optional<int> frames_left, length;
};
Phase phase(const RamDump& ram);

/// 0 unless an energizer is active.
int fright_frames_left(const RamDump& ram);
int fright_length(const RamDump& ram);

/// Blinky's stage: 0, 1 or 2.
int elroy(const RamDump& ram);

/// The dots that let a ghost out of the house.
struct HouseCounter {
    int dots, limit;
    bool shared;  // after a death, one counter serves all
};

/// Absent unless the ghost waits for dots, which Blinky never does.
std::optional<HouseCounter> house_counter(const RamDump& ram, Ghost ghost);

/// Frames without a dot until the first waiting ghost is let out anyway.
int no_dot_frames_left(const RamDump& ram);

Pair pacman_pixels(const RamDump& ram);
Tile pacman_tile(const RamDump& ram);
Direction pacman_direction(const RamDump& ram);

Mode mode(const RamDump& ram, Ghost ghost);

/// Scatter or Chase: its mode when it is in the maze, and neither blue nor eaten.
Mode roaming_mode(const RamDump& ram, Ghost ghost);

Pair pixels(const RamDump& ram, Ghost ghost);
Tile tile(const RamDump& ram, Ghost ghost);
Direction direction(const RamDump& ram, Ghost ghost);

/// The turn that the ghost is committed to: the tile whose centre comes next, and the way out of it.
Tile look_ahead(const RamDump& ram, Ghost ghost);
Direction next_direction(const RamDump& ram, Ghost ghost);

/// It will turn back at the next centre instead.
bool reversal_pending(const RamDump& ram, Ghost ghost);

/// Stays true on the way home after being eaten.
bool is_blue(const RamDump& ram, Ghost ghost);
bool is_eyes(const RamDump& ram, Ghost ghost);

/// It is steering through the maze, not following the script into, in or out of the house.
bool steers(const RamDump& ram, Ghost ghost);

/// The tile that the collision check compares. In the house it is stale, and so differs from `tile`.
Tile collision_tile(const RamDump& ram, Ghost ghost);

/// Whether each of the two collision checks would find this ghost touching Pac-Man now.
bool tile_check_hits(const RamDump& ram, Ghost ghost);
bool pixel_check_hits(const RamDump& ram, Ghost ghost);

/// A check has found it, and the game has acted on that.
bool was_hit(const RamDump& ram, Ghost ghost);

}  // namespace waka::ghosts

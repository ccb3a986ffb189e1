#pragma once

#include "board/machine.hpp"
#include "ghosts/sandbox/maze.hpp"

/// The pokes that set a scene in the original's RAM layout. They are for between frames, and check nothing.
namespace waka::ghosts {

/// A ghost, by the same number, or Pac-Man.
enum class Actor : u8 { Blinky, Pinky, Inky, Clyde, Pacman };
constexpr std::array<Actor, 5> kActors{Actor::Pacman, Actor::Blinky, Actor::Pinky, Actor::Inky, Actor::Clyde};
constexpr std::array<std::string_view, 5> kActorNames{"blinky", "pinky", "inky", "clyde", "pacman"};

constexpr std::string_view name_of(Actor actor) { return kActorNames[static_cast<int>(actor)]; }
constexpr Actor actor_of(Ghost ghost) { return static_cast<Actor>(ghost); }
constexpr std::optional<Ghost> ghost_of(Actor actor) {
    return actor == Actor::Pacman ? std::nullopt : std::optional(static_cast<Ghost>(actor));
}

Pose pose_of(const RamDump& ram, Actor actor);
Pair pixels(const RamDump& ram, Actor actor);
bool is_still(const RamDump& ram, Actor actor);
bool is_removed(const RamDump& ram, Ghost ghost);

/// Scatter or Chase, if the timer is not about to end it.
std::optional<Mode> held_phase(const RamDump& ram);

void poke_word(board::Machine& machine, int address, int word);

/// On the tile's centre. A ghost is then neither blue nor eyes, and chooses from the next tile on.
void put(board::Machine& machine, Actor actor, Pose pose);

/// Bytes of a speed pattern, which has a bit for each half-frame in which to move.
enum class Pace : u8 { Still = 0, EveryHalfFrame = 0xff };
void set_pace(board::Machine& machine, Actor actor, Pace pace);
void copy_speeds(board::Machine& machine, Actor actor, const RamDump& from);

void take_away(board::Machine& machine, Ghost ghost);

/// Chase lasts. Scatter lasts for 18 minutes, unless it is held again when `scatter_is_running_out`.
void hold_phase(board::Machine& machine, Mode phase);
bool scatter_is_running_out(const board::Machine& machine);

/// A copy that makes no picture or sound, between frames, with the controls at rest.
board::Machine quiet_copy(const board::Machine& machine);

/// Such a copy on which to experiment: Pac-Man is alive and still, no energizer is active and the ghosts are
/// gone. Absent unless a maze is in play, and stays so.
std::optional<board::Machine> empty_stage(const board::Machine& machine);

/// The picture once the sprites have followed the pokes, with nobody moving meanwhile.
board::Picture posed_picture(const board::Machine& machine);

}  // namespace waka::ghosts

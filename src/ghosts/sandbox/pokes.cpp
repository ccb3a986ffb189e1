#include "ghosts/sandbox/pokes.hpp"

#include <algorithm>

namespace waka::ghosts {
namespace {

/// In the heading, where nobody can meet a ghost.
constexpr Tile kLimbo{13, 1};
constexpr u16 kLongestPhase = 0xffff;
constexpr int kFramesForSprites = 3;

struct Stretch {
    int first, size;
};

/// Where an actor's speed patterns lie. Blinky's two as Elroy come just before his others.
Stretch speeds_of(Actor actor) {
    if (actor == Actor::Pacman) return {address::kPacmanSpeeds, 8};
    if (actor == Actor::Blinky) return {address::kGhostSpeeds - 8, 20};
    return {address::kGhostSpeeds + 12 * static_cast<int>(actor), 12};
}

void poke_byte(board::Machine& machine, int address, int byte) {
    machine.poke(static_cast<u16>(address), static_cast<u8>(byte));
}

void put_pacman(board::Machine& machine, Pose pose) {
    poke_word(machine, address::kPacmanPixels, centre_pixels(pose.tile).word());
    poke_word(machine, address::kPacmanTile, pair_of(pose.tile).word());
    for (const int each : {address::kPacmanDirection, address::kPacmanWantedDirection})
        poke_byte(machine, each, static_cast<int>(pose.way));
    for (const int each : {address::kPacmanVector, address::kPacmanWantedVector})
        poke_word(machine, each, vector_of(pose.way).word());
}

void put_ghost(board::Machine& machine, int g, Pose pose) {
    poke_word(machine, address::kGhostPixels + 2 * g, centre_pixels(pose.tile).word());
    for (const int each : {address::kGhostTile, address::kLookAhead})
        poke_word(machine, each + 2 * g, pair_of(pose.tile).word());
    for (const int each : {address::kDirection, address::kNextDirection})
        poke_byte(machine, each + g, static_cast<int>(pose.way));
    for (const int each : {address::kVector, address::kNextVector})
        poke_word(machine, each + 2 * g, vector_of(pose.way).word());
    poke_byte(machine, address::kHouseState + g, kOutside);
    for (const int each : {address::kBlue, address::kEyesState, address::kReversal})
        poke_byte(machine, each + g, 0);
}

void clear_stage(board::Machine& machine) {
    for (const int each : {address::kHitGhost, address::kDeathState, address::kEnergizer})
        poke_byte(machine, each, 0);
    set_pace(machine, Actor::Pacman, Pace::Still);
    for (const Ghost ghost : kGhosts) take_away(machine, ghost);
}

}  // namespace

Pose pose_of(const RamDump& ram, Actor actor) {
    const std::optional<Ghost> ghost = ghost_of(actor);
    return ghost ? Pose{tile(ram, *ghost), direction(ram, *ghost)}
                 : Pose{pacman_tile(ram), pacman_direction(ram)};
}

Pair pixels(const RamDump& ram, Actor actor) {
    const std::optional<Ghost> ghost = ghost_of(actor);
    return ghost ? pixels(ram, *ghost) : pacman_pixels(ram);
}

bool is_still(const RamDump& ram, Actor actor) {
    const Stretch speeds = speeds_of(actor);
    const auto bytes =
        std::span(ram).subspan(board::dump_offset(static_cast<u16>(speeds.first)), speeds.size);
    return std::ranges::count(bytes, 0) == speeds.size;
}

bool is_removed(const RamDump& ram, Ghost ghost) {
    return pixels(ram, ghost) == Pair{} && collision_tile(ram, ghost) == kLimbo;
}

std::optional<Mode> held_phase(const RamDump& ram) {
    const Phase now = phase(ram);
    const bool is_held = !now.length || (now.index == 0 && now.length == kLongestPhase);
    return is_held ? std::optional(now.mode) : std::nullopt;
}

void poke_word(board::Machine& machine, int address, int word) {
    poke_byte(machine, address, word);
    poke_byte(machine, address + 1, word >> 8);
}

void put(board::Machine& machine, Actor actor, Pose pose) {
    actor == Actor::Pacman ? put_pacman(machine, pose) : put_ghost(machine, static_cast<int>(actor), pose);
}

void set_pace(board::Machine& machine, Actor actor, Pace pace) {
    const Stretch speeds = speeds_of(actor);
    for (int i = 0; i < speeds.size; ++i) poke_byte(machine, speeds.first + i, static_cast<int>(pace));
}

void copy_speeds(board::Machine& machine, Actor actor, const RamDump& from) {
    const Stretch speeds = speeds_of(actor);
    for (int at = speeds.first; at < speeds.first + speeds.size; ++at)
        poke_byte(machine, at, byte_at(from, at));
}

void take_away(board::Machine& machine, Ghost ghost) {
    put(machine, actor_of(ghost), {kLimbo, Direction::Left});
    set_pace(machine, actor_of(ghost), Pace::Still);
    poke_word(machine, address::kGhostPixels + 2 * index_of(ghost), 0);
}

void hold_phase(board::Machine& machine, Mode phase) {
    poke_byte(machine, address::kPhaseIndex, phase == Mode::Chase ? kLastPhase : 0);
    if (phase == Mode::Chase) return;
    poke_word(machine, address::kPhaseTimer, 0);
    poke_word(machine, address::kPhaseEnds, kLongestPhase);
}

bool scatter_is_running_out(const board::Machine& machine) {
    return machine.peek_word(address::kPhaseTimer) == kLongestPhase - 1 &&
           machine.peek_word(address::kPhaseEnds) == kLongestPhase && machine.peek(address::kPhaseIndex) == 0;
}

board::Machine quiet_copy(const board::Machine& machine) {
    board::Machine copy(machine.shared_roms(), machine.state().timing);
    copy.restore(machine.state());
    if (copy.state().in_frame) copy.run_frame();
    copy.set_buttons(machine.state().buttons & board::button::kCocktail);
    return copy;
}

std::optional<board::Machine> empty_stage(const board::Machine& machine) {
    board::Machine stage = quiet_copy(machine);
    if (!in_play(stage.state().dump_ram())) return std::nullopt;
    // What the program had queued runs out in these frames, and may bring a ghost back.
    for (int frame = 0; frame < 2; ++frame) {
        clear_stage(stage);
        stage.run_frame();
    }
    clear_stage(stage);
    return in_play(stage.state().dump_ram()) ? std::optional(std::move(stage)) : std::nullopt;
}

board::Picture posed_picture(const board::Machine& machine) {
    board::Machine copy = quiet_copy(machine);
    for (const Actor actor : kActors) set_pace(copy, actor, Pace::Still);
    copy.set_outputs({.picture = true});
    for (int frame = 0; frame < kFramesForSprites; ++frame) copy.run_frame();
    return copy.picture();
}

}  // namespace waka::ghosts

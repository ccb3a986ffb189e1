#include "ghosts/facts.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace waka::ghosts {
namespace {

constexpr std::array<int, 3> kSharedLimits{7, 17, 32};
constexpr int kPixelReach = 4;

u8 byte_for(const RamDump& ram, u16 first, Ghost ghost) { return byte_at(ram, first + index_of(ghost)); }
Pair pair_for(const RamDump& ram, u16 first, Ghost ghost) {
    return pair_at(ram, first + 2 * index_of(ghost));
}

int whole_frames(int half_frames) { return (half_frames + 1) / 2; }

}  // namespace

std::optional<Ghost> ghost_named(std::string_view name) {
    const std::string lower = lower_case(name);
    for (const Ghost ghost : kGhosts) {
        if (name_of(ghost) == lower) return ghost;
    }
    return std::nullopt;
}

bool booted(const RamDump& ram) {
    // The state alone would not do: the RAM test leaves a 1 there for three frames.
    const u8 state = byte_at(ram, address::kGameState);
    return state >= kAttractState && state <= kPlayingState && byte_at(ram, address::kHeadingH) == 'H' &&
           byte_at(ram, address::kHeadingI) == 'I';
}

bool in_play(const RamDump& ram) {
    const u8 state = byte_at(ram, address::kGameState);
    return booted(ram) && (state == kAttractState || state == kPlayingState) &&
           byte_at(ram, address::kPlayState) == kMazePlay;
}

int level(const RamDump& ram) { return byte_at(ram, address::kLevelIndex) + 1; }
int dots_eaten(const RamDump& ram) { return byte_at(ram, address::kDotsEaten); }
int lives(const RamDump& ram) { return byte_at(ram, address::kLives); }
bool dying(const RamDump& ram) { return byte_at(ram, address::kDeathState) != 0; }

int score(const RamDump& ram) {
    const int first = address::kScores + (byte_at(ram, address::kCurrentPlayer) != 0 ? 4 : 0);
    int points = 0;
    for (int i = 2; i >= 0; --i) {
        const u8 digits = byte_at(ram, first + i);
        points = points * 100 + (digits >> 4) * 10 + (digits & 15);
    }
    return points;
}

bool picture_is_turned(const RamDump& ram) {
    return byte_at(ram, address::kCocktail) == 1 && byte_at(ram, address::kCurrentPlayer) == 1;
}

Phase phase(const RamDump& ram) {
    const int index = byte_at(ram, address::kPhaseIndex);
    Phase now{.index = index, .mode = index % 2 == 0 ? Mode::Scatter : Mode::Chase};
    if (index < kLastPhase) {
        // The timer runs on across phases.
        const int start = index == 0 ? 0 : word_at(ram, address::kPhaseEnds + 2 * (index - 1));
        const int end = word_at(ram, address::kPhaseEnds + 2 * index);
        now.frames_left = static_cast<u16>(end - word_at(ram, address::kPhaseTimer));
        now.length = static_cast<u16>(end - start);
    }
    return now;
}

int fright_frames_left(const RamDump& ram) {
    return byte_at(ram, address::kEnergizer) != 0 ? whole_frames(word_at(ram, address::kFrightTimer)) : 0;
}

int fright_length(const RamDump& ram) { return whole_frames(word_at(ram, address::kFrightLength)); }

int elroy(const RamDump& ram) {
    if (byte_at(ram, address::kElroyFlags) == 0) return 0;
    return byte_at(ram, address::kElroyFlags + 1) != 0 ? 2 : 1;
}

std::optional<HouseCounter> house_counter(const RamDump& ram, Ghost ghost) {
    if (ghost == Ghost::Blinky || byte_for(ram, address::kHouseState, ghost) != kWaiting) return std::nullopt;
    const int place = index_of(ghost) - 1;
    if (byte_at(ram, address::kSharedCounterInUse) != 0) {
        return HouseCounter{byte_at(ram, address::kSharedCounter), kSharedLimits[place], true};
    }
    return HouseCounter{byte_at(ram, address::kHouseCounters + place),
                        byte_at(ram, address::kHouseLimits + place), false};
}

int no_dot_frames_left(const RamDump& ram) {
    return std::max(0, word_at(ram, address::kNoDotLimit) - word_at(ram, address::kNoDotTimer));
}

Pair pacman_pixels(const RamDump& ram) { return pair_at(ram, address::kPacmanPixels); }
Tile pacman_tile(const RamDump& ram) { return tile_of(pair_at(ram, address::kPacmanTile)); }

Direction pacman_direction(const RamDump& ram) {
    return direction_of(byte_at(ram, address::kPacmanDirection));
}

Mode mode(const RamDump& ram, Ghost ghost) {
    if (is_eyes(ram, ghost) || (was_hit(ram, ghost) && !dying(ram))) return Mode::Eaten;
    if (byte_for(ram, address::kHouseState, ghost) != kOutside) return Mode::House;
    return is_blue(ram, ghost) ? Mode::Frightened : roaming_mode(ram, ghost);
}

Mode roaming_mode(const RamDump& ram, Ghost ghost) {
    return ghost == Ghost::Blinky && elroy(ram) != 0 ? Mode::Chase : phase(ram).mode;
}

Pair pixels(const RamDump& ram, Ghost ghost) { return pair_for(ram, address::kGhostPixels, ghost); }

Tile tile(const RamDump& ram, Ghost ghost) {
    return steers(ram, ghost) ? collision_tile(ram, ghost) : tile_under(pixels(ram, ghost));
}

Direction direction(const RamDump& ram, Ghost ghost) {
    return direction_of(byte_for(ram, address::kDirection, ghost));
}

Tile look_ahead(const RamDump& ram, Ghost ghost) {
    return tile_of(pair_for(ram, address::kLookAhead, ghost));
}

Direction next_direction(const RamDump& ram, Ghost ghost) {
    return direction_of(byte_for(ram, address::kNextDirection, ghost));
}

bool reversal_pending(const RamDump& ram, Ghost ghost) {
    return byte_for(ram, address::kReversal, ghost) != 0;
}
bool is_blue(const RamDump& ram, Ghost ghost) { return byte_for(ram, address::kBlue, ghost) != 0; }
bool is_eyes(const RamDump& ram, Ghost ghost) { return byte_for(ram, address::kEyesState, ghost) != 0; }

bool steers(const RamDump& ram, Ghost ghost) {
    return byte_for(ram, address::kHouseState, ghost) == kOutside &&
           byte_for(ram, address::kEyesState, ghost) <= kEyesGoingHome;
}

Tile collision_tile(const RamDump& ram, Ghost ghost) {
    return tile_of(pair_for(ram, address::kGhostTile, ghost));
}

bool tile_check_hits(const RamDump& ram, Ghost ghost) {
    return !is_eyes(ram, ghost) && collision_tile(ram, ghost) == pacman_tile(ram);
}

bool pixel_check_hits(const RamDump& ram, Ghost ghost) {
    if (byte_at(ram, address::kEnergizer) == 0 || is_eyes(ram, ghost)) return false;
    // The differences are unsigned, so a ghost just above him or to his right is missed.
    const Pair its = pixels(ram, ghost);
    const Pair his = pacman_pixels(ram);
    return static_cast<u8>(its.v - his.v) < kPixelReach && static_cast<u8>(its.h - his.h) < kPixelReach;
}

bool was_hit(const RamDump& ram, Ghost ghost) {
    return byte_at(ram, address::kHitGhost) == index_of(ghost) + 1;
}

}  // namespace waka::ghosts

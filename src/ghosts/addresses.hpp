#pragma once

#include "board/memory_map.hpp"
#include "board/ram_dump.hpp"
#include "ghosts/geometry.hpp"

namespace waka::ghosts {

using board::RamDump;

/// Where the original program keeps things. Its relatives and the built-in game use the same places.
namespace address {

// One for each ghost, from Blinky's on: pairs, then bytes.
constexpr u16 kGhostPixels = 0x4d00;
constexpr u16 kLookAhead = 0x4d0a;
constexpr u16 kGhostTile = 0x4d31;
constexpr u16 kVector = 0x4d14;
constexpr u16 kNextVector = 0x4d1e;
constexpr u16 kDirection = 0x4d28;
constexpr u16 kNextDirection = 0x4d2c;
constexpr u16 kHouseState = 0x4da0;
constexpr u16 kBlue = 0x4da7;
constexpr u16 kEyesState = 0x4dac;
constexpr u16 kReversal = 0x4db1;

constexpr u16 kPacmanPixels = 0x4d08;
constexpr u16 kPacmanVector = 0x4d1c;
constexpr u16 kPacmanDirection = 0x4d30;
constexpr u16 kPacmanTile = 0x4d39;
constexpr u16 kPacmanWantedVector = 0x4d26;
constexpr u16 kPacmanWantedDirection = 0x4d3c;
constexpr u16 kPacmanStall = 0x4d9d;

constexpr u16 kLastTarget = 0x4d40;
constexpr u16 kPacmanSpeeds = 0x4d46;  // patterns of four bytes: his two, and Elroy's two
constexpr u16 kGhostSpeeds = 0x4d56;   // three patterns for each ghost

constexpr u16 kHitGhost = 0x4da4;  // its number plus 1
constexpr u16 kDeathState = 0x4da5;
constexpr u16 kEnergizer = 0x4da6;
constexpr u16 kFrightLength = 0x4dbd;  // in half-frames, as is the next
constexpr u16 kFrightTimer = 0x4dcb;
constexpr u16 kRandomIndex = 0x4dc9;
constexpr u16 kFruitPixels = 0x4dd2;  // 0 while there is none

constexpr u16 kPhaseEnds = 0x4d86;
constexpr u16 kPhaseIndex = 0x4dc1;
constexpr u16 kPhaseTimer = 0x4dc2;
constexpr u16 kElroyFlags = 0x4db6;  // stages 1 and 2
constexpr u16 kElroyDots = 0x4dbb;   // the dots left at which each begins

constexpr u16 kHouseCounters = 0x4e0f;  // from Pinky's on, as are the next
constexpr u16 kHouseLimits = 0x4db8;
constexpr u16 kSharedCounterInUse = 0x4e12;
constexpr u16 kSharedCounter = 0x4d9f;
constexpr u16 kNoDotLimit = 0x4d95;
constexpr u16 kNoDotTimer = 0x4d97;

constexpr u16 kFrameCounter = 0x4c84;
constexpr u16 kGameState = 0x4e00;
constexpr u16 kPlayState = 0x4e04;
constexpr u16 kCurrentPlayer = 0x4e09;
constexpr u16 kDifficulty = 0x4e0a;
constexpr u16 kDotsEaten = 0x4e0e;
constexpr u16 kLevelIndex = 0x4e13;
constexpr u16 kLives = 0x4e14;
constexpr u16 kParkedLives = 0x4e42;  // the other player's
constexpr u16 kCredits = 0x4e6e;
constexpr u16 kCocktail = 0x4e72;
constexpr u16 kScores = 0x4e80;          // four bytes for each player
constexpr u16 kHighScore = 0x4e88;       // three BCD bytes, low first
constexpr u16 kHighScoreTiles = 0x43ed;  // six digits, units first; leading zeros are kBlankTile
constexpr u16 kHeadingH = 0x43d4;        // the first two letters of "HIGH SCORE"
constexpr u16 kHeadingI = 0x43d3;

}  // namespace address

constexpr u8 kAttractState = 1, kPlayingState = 3;  // of kGameState
constexpr u8 kMazePlay = 3;                         // of kPlayState
constexpr u8 kWaiting = 0, kOutside = 1;            // of kHouseState
constexpr u8 kEyesGoingHome = 1;
constexpr int kLastPhase = 7;

constexpr u8 kDotTile = 0x10, kEnergizerTile = 0x14;
constexpr u8 kBlankTile = 0x40;
constexpr u8 kFirstWallTile = 0xc0;
constexpr u8 kNoTurnColour = 0x1a;

constexpr bool is_dot(u8 code) { return code == kDotTile || code == kEnergizerTile; }

/// A tile far outside the maze has its colour in the gap at 4800, where there is no RAM.
inline u8 byte_at(const RamDump& ram, int address) {
    if (address >= 0x4800 && address < board::kWorkRam) return board::kOpenBusValue;
    return ram[board::dump_offset(static_cast<u16>(address))];
}

inline Pair pair_at(const RamDump& ram, int address) {
    return {byte_at(ram, address), byte_at(ram, address + 1)};
}

inline int word_at(const RamDump& ram, int address) { return pair_at(ram, address).word(); }

constexpr int tile_address(Tile tile) {
    const Pair pair = pair_of(tile);
    return 0x4040 + ((pair.h - 0x20) & 31) * 32 + ((pair.v - 0x20) & 255);
}

}  // namespace waka::ghosts

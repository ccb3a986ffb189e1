#pragma once

#include "ghosts/lab.hpp"
#include "ghosts/overlay/canvas.hpp"

/// The overlay's layers, from the back to the front, and what they share.
namespace waka::ghosts {

void draw_no_turn_zones(Canvas& canvas, const RamDump& ram);
void draw_path(Canvas& canvas, const Lab& lab, Ghost ghost);
void draw_collision_tiles(Canvas& canvas, const Watcher& watcher);
void draw_target(Canvas& canvas, const Watcher& watcher, Ghost ghost);
void draw_timers(Canvas& canvas, const Watcher& watcher);
void draw_notices(Canvas& canvas, const Lab& lab);

constexpr Ink kWhiteInk{0xffffff}, kPacmanInk{0xffee30}, kFrightInk{0x7080ff};

constexpr Ink ink_of(Ghost ghost) {
    constexpr std::array<u32, 4> kColours{0xff3838, 0xf590ff, 0x30ffe0, 0xffa830};
    return {kColours[index_of(ghost)]};
}

constexpr float kTileSide = 8;
constexpr Point kTileSize{kTileSide, kTileSide};

inline Point corner_of(Tile tile) {
    return Point{static_cast<float>(tile.x), static_cast<float>(tile.y)} * kTileSide;
}

inline Point centre_of(Tile tile) { return corner_of(tile) + kTileSize * 0.5F; }

inline Point centre_of(Pair pixels) {
    return {static_cast<float>(240 - pixels.h), static_cast<float>(pixels.v + 16)};
}

/// A picture shows the sprites where the frame before left them.
inline Point sprite_of(const Watcher& watcher, Ghost ghost) {
    const auto& before = watcher.before();
    return centre_of(before ? before->ghosts[index_of(ghost)].pixels : pixels(watcher.ram(), ghost));
}

}  // namespace waka::ghosts

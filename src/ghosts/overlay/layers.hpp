#pragma once

#include "ghosts/overlay/canvas.hpp"
#include "ghosts/overlay/overlay.hpp"

/// The overlay's layers, from the back to the front, and what they share.
namespace waka::ghosts {

void draw_no_turn_zones(Canvas& canvas, const RamDump& ram);
void draw_collision_tiles(Canvas& canvas, const Overlay& overlay);
void draw_path(Canvas& canvas, const Overlay& overlay, Ghost ghost);
void draw_legend(Canvas& canvas, const Overlay& overlay);
void draw_target(Canvas& canvas, const Watcher& watcher, Ghost ghost);
void draw_distances(Canvas& canvas, const Lab& lab, Ghost ghost);
void draw_timers(Canvas& canvas, const Watcher& watcher);
void draw_notices(Canvas& canvas, const Overlay& overlay);
void draw_magnifier(Canvas& canvas, const HalfFrame& half, std::optional<Ghost> only);
void draw_drag(Canvas& canvas, const Drag& drag);

// These take the place of all the above.
void draw_maze_map(Canvas& canvas, const MazeMap& map, std::optional<int> frame);
void draw_danger_map(Canvas& canvas, const DangerMap& danger);

void draw_sight(Canvas& canvas, Point centre, float radius, Ink ink);

constexpr Ink kWhiteInk{0xffffff}, kPacmanInk{0xffee30}, kFrightInk{0x8090ff}, kQuietInk{0xb0b0c0};
constexpr Ink kZoneInk{0x40ff80}, kAlarmInk{0xff5050}, kShadeInk{0x000000};

constexpr Ink ink_of(Ghost ghost) {
    constexpr std::array<u32, 4> kColours{0xff3838, 0xf590ff, 0x30ffe0, 0xffa830};
    return {kColours[index_of(ghost)]};
}

constexpr Ink ink_of(Actor actor) { return actor == Actor::Pacman ? kPacmanInk : ink_of(*ghost_of(actor)); }

constexpr float kMiddle = board::Picture::kWidth / 2.0F;
constexpr float kStatusY = 20.5F;  // the empty row between the scores and the maze
constexpr float kLegendTop = 272;  // below the maze

constexpr float kTileSide = 8;
constexpr Point kTileSize{kTileSide, kTileSide};

inline Point corner_of(Tile tile) {
    return Point{static_cast<float>(tile.x), static_cast<float>(tile.y)} * kTileSide;
}

inline Point centre_of(Tile tile) { return corner_of(tile) + kTileSize * 0.5F; }

inline Point centre_of(Pair pixels) {
    return {static_cast<float>(240 - pixels.h), static_cast<float>(pixels.v + 16)};
}

inline Point heading_of(Direction way) {
    const Tile step = neighbour({0, 0}, way);
    return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

/// Whether a line between two places would stay clear of the tunnel's jump.
inline bool adjoin(Point a, Point b) { return (a - b).length() < 1.6F * kTileSide; }

/// A picture shows the sprites where the frame before left them.
inline Point sprite_of(const Watcher& watcher, Ghost ghost) {
    const auto& before = watcher.before();
    return centre_of(before ? before->ghosts[index_of(ghost)].pixels : pixels(watcher.ram(), ghost));
}

}  // namespace waka::ghosts

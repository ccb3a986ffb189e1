#include <algorithm>

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

constexpr int kMazeWidth = 28, kMazeTop = 3, kMazeBottom = 33;
constexpr Ink kZoneInk{0x40ff80};

/// Each ghost keeps to its own lane, clear of the dots, so that shared stretches show them all.
constexpr std::array<float, 4> kLanes{-1.5F, 1.5F, -2.5F, 2.5F};
constexpr float kBendRadius = 3;
constexpr int kBendPieces = 3;

constexpr float kFadePerTile = 0.01F, kFaintest = 0.5F;
constexpr int kPulsePeriod = 48;  // frames, and quarter tiles

bool adjoin(Point a, Point b) { return (a - b).length() < 1.6F * kTileSide; }

Point towards(Point from, Point to, float distance) {
    const float length = (to - from).length();
    return length <= distance ? to : from + (to - from) * (distance / length);
}

/// From halfway in to halfway out of the tile at `at`, rounding the corner if there is one.
void draw_stretch(Canvas& canvas, Point in, Point at, Point out, Ink ink) {
    const float width = 1;
    const Point enter = towards(at, in, kBendRadius);
    const Point leave = towards(at, out, kBendRadius);
    if (in.x == out.x || in.y == out.y) {
        canvas.line(in, at, width, ink);
        canvas.line(at, out, width, ink);
        return;
    }
    Point pen = in;
    for (int piece = 0; piece <= kBendPieces; ++piece) {
        const float t = static_cast<float>(piece) / kBendPieces;
        const Point next = enter * ((1 - t) * (1 - t)) + at * (2 * t * (1 - t)) + leave * (t * t);
        canvas.line(pen, next, width, ink);
        pen = next;
    }
    canvas.line(pen, out, width, ink);
}

/// Paths fade with distance, and a pulse runs along them to show which way they lead.
float glow_at(std::size_t step, u64 frame) {
    const auto behind_pulse =
        static_cast<float>((frame + kPulsePeriod * kMaxPathTiles - 4 * step) % kPulsePeriod);
    const float pulse = std::max(0.0F, 1 - behind_pulse / (kPulsePeriod / 3.0F));
    const float base = std::max(kFaintest, 0.85F - kFadePerTile * static_cast<float>(step));
    return base + (1 - base) * pulse;
}

void draw_tile_mark(Canvas& canvas, Tile tile, Ink ink) {
    canvas.fill(corner_of(tile), kTileSize, ink.faded(0.25F).in_background());
    canvas.frame(corner_of(tile), kTileSize, canvas.hairline(), kWhiteInk.faded(0.55F));
}

}  // namespace

void draw_no_turn_zones(Canvas& canvas, const RamDump& ram) {
    for (int y = kMazeTop; y <= kMazeBottom; ++y) {
        for (int x = 0; x < kMazeWidth; ++x) {
            const Tile tile{x, y};
            if (!is_no_turn_zone(ram, tile) || is_wall(ram, tile)) continue;
            canvas.fill(corner_of(tile), kTileSize, kZoneInk.faded(0.17F).in_background());
            if (!is_wall(ram, neighbour(tile, Direction::Up))) {
                canvas.fill(corner_of(tile) - Point{0, 1}, {kTileSide, 1},
                            kZoneInk.faded(0.8F).in_background());
            }
        }
    }
}

void draw_path(Canvas& canvas, const Lab& lab, Ghost ghost) {
    const Watcher& watcher = lab.watcher();
    std::vector<Tile> tiles = path(watcher.ram(), ghost);
    if (tiles.empty()) return;
    if (!lab.predicts(ghost) && tiles.size() > 2) tiles.resize(2);

    const Point lane{kLanes[index_of(ghost)], kLanes[index_of(ghost)]};
    const Ink ink = ink_of(ghost).in_background();
    const auto point = [&](std::size_t step) { return centre_of(tiles[step]) + lane; };
    Point pen = sprite_of(watcher, ghost) + lane;
    for (std::size_t step = 0; step < tiles.size(); ++step) {
        const Point at = point(step);
        const bool goes_on = step + 1 < tiles.size() && adjoin(at, point(step + 1));
        const Point out = goes_on ? (at + point(step + 1)) * 0.5F : at;
        draw_stretch(canvas, adjoin(pen, at) ? pen : at, at, out, ink.faded(glow_at(step, watcher.frame())));
        pen = out;
    }
    // The arrowhead marks the end of what is already decided.
    if (tiles.size() > 1 && adjoin(point(0), point(1))) {
        const Point heading = (point(1) - point(0)) * (1 / kTileSide);
        canvas.chevron(point(1) + heading, heading, 2, 1, ink);
    }
}

void draw_collision_tiles(Canvas& canvas, const Watcher& watcher) {
    const RamDump& ram = watcher.ram();
    for (const Ghost ghost : kGhosts) {
        const bool counts = dying(ram) ? was_hit(ram, ghost) : steers(ram, ghost) && !is_eyes(ram, ghost);
        if (counts) draw_tile_mark(canvas, collision_tile(ram, ghost), ink_of(ghost));
    }
    draw_tile_mark(canvas, pacman_tile(ram), kPacmanInk);
    if (fright_frames_left(ram) > 0) {
        // Where a ghost's middle must be for the pixel check: 0-3 pixels left of and below his.
        canvas.fill(centre_of(pacman_pixels(ram)) - Point{4, 0}, {4, 4}, kFrightInk.faded(0.85F));
    }
}

}  // namespace waka::ghosts

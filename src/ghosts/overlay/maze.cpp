#include <algorithm>

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

/// Each ghost keeps to its own lane, clear of the dots, so that shared stretches show them all.
constexpr std::array<float, 4> kLanes{-1.5F, 1.5F, -2.5F, 2.5F};
constexpr std::size_t kFramesPerStroke = 6;
constexpr u64 kPulsePeriod = 80;  // frames

/// Paths fade with time, and a pulse runs along them to show which way they lead.
float glow_at(std::size_t ahead, u64 frame) {
    const auto behind_pulse =
        static_cast<float>((2 * frame + kPulsePeriod * Forecast::kFrames - ahead) % kPulsePeriod);
    const float pulse = std::max(0.0F, 1 - behind_pulse / (kPulsePeriod / 3.0F));
    const float base = 0.9F - 0.35F * static_cast<float>(ahead) / Forecast::kFrames;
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

void draw_path(Canvas& canvas, const Overlay& overlay, Ghost ghost) {
    const Watcher& watcher = overlay.lab.watcher();
    const std::vector<Pair>& places = overlay.paths.of_ghost[index_of(ghost)];
    const Point lane{kLanes[index_of(ghost)], kLanes[index_of(ghost)]};
    const Ink ink = ink_of(ghost).in_background();
    Point pen = sprite_of(watcher, ghost), last = pen, heading;
    const auto stroke_to_last = [&](std::size_t ahead) {
        if ((last - pen).length() > 0)
            canvas.line(pen + lane, last + lane, 1.2F, ink.faded(glow_at(ahead, watcher.frame())));
        pen = last;
    };
    for (std::size_t ahead = 0; ahead < places.size(); ++ahead) {
        const Point next = centre_of(places[ahead]);
        if (!adjoin(last, next)) {
            stroke_to_last(ahead);
            pen = last = next;
            continue;
        }
        // A frame that turns a corner is drawn as its two moves, the one along the old heading first.
        const Point corner = heading.x != 0 ? Point{next.x, last.y} : Point{last.x, next.y};
        for (const Point to : {corner, next}) {
            const float length = (to - last).length();
            if (length == 0) continue;
            const Point way = (to - last) * (1 / length);
            if ((way - heading).length() > 0 || ahead % kFramesPerStroke == 0) stroke_to_last(ahead);
            heading = way;
            last = to;
        }
    }
    stroke_to_last(places.size());
    if (overlay.paths.catcher == ghost) {
        for (const Point arm : {Point{3, 3}, Point{3, -3}})
            canvas.line(last - arm, last + arm, 1.4F, ink_of(ghost));
    } else if (heading.length() > 0) {
        canvas.chevron(last + lane + heading, heading, 2.5F, 1.2F, ink);
    }
}

void draw_collision_tiles(Canvas& canvas, const Overlay& overlay) {
    const RamDump& ram = overlay.lab.watcher().ram();
    for (const Ghost ghost : kGhosts) {
        const bool counts = dying(ram) ? was_hit(ram, ghost) : steers(ram, ghost) && !is_eyes(ram, ghost);
        if (counts && overlay.shows(ghost)) draw_tile_mark(canvas, collision_tile(ram, ghost), ink_of(ghost));
    }
    draw_tile_mark(canvas, pacman_tile(ram), kPacmanInk);
    if (fright_frames_left(ram) > 0) {
        // Where a ghost's middle must be for the pixel check: 0-3 pixels left of and below his.
        canvas.fill(centre_of(pacman_pixels(ram)) - Point{4, 0}, {4, 4}, kFrightInk.faded(0.85F));
    }
}

void draw_drag(Canvas& canvas, const Drag& drag) {
    const Ink ink = ink_of(drag.actor);
    if (!drag.landing) return canvas.label(centre_of(drag.from) - Point{0, 14}, "let go to remove", ink);
    const Point centre = centre_of(drag.landing->tile), heading = heading_of(drag.landing->way);
    canvas.dashed_line(centre_of(drag.from), centre, canvas.hairline(), ink);
    canvas.disc(centre, 6.5F, ink.faded(0.85F));
    canvas.chevron(centre + heading * 3, heading, 3, 1.5F, kShadeInk);
    canvas.label(centre - Point{0, 14}, words_for(drag.landing->tile), ink);
}

}  // namespace waka::ghosts

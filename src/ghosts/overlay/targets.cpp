#include <fmt/format.h>

#include <algorithm>

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

/// The sights differ in size, so that ghosts with one target all show.
constexpr std::array<float, 4> kSightRadii{5, 4.25F, 3.5F, 6.5F};
constexpr float kEdgeMargin = 4, kTopMargin = (kMazeTop + 1) * kTileSide;  // clear of the timers
constexpr u64 kRecentFrames = 20;
constexpr float kSpinPerFrame = 0.002F;
constexpr u64 kSpinFrames = 31416;  // a whole number of turns, so that the angle stays precise

Point on_screen(Point point) {
    return {std::clamp(point.x, kEdgeMargin, board::Picture::kWidth - kEdgeMargin),
            std::clamp(point.y, kTopMargin, board::Picture::kHeight - kEdgeMargin)};
}

/// A target beyond the screen, or among the scores, is an arrow at the edge, with its tile.
void draw_pointer(Canvas& canvas, Tile goal, Ink ink) {
    const Point edge = on_screen(centre_of(goal));
    const Point beyond = centre_of(goal) - edge;
    const Point heading = beyond * (1 / beyond.length());
    canvas.chevron(edge + heading * 3, heading, 3, 1.2F, ink);
    canvas.chevron(edge, heading, 3, 1.2F, ink.faded(0.6F));
    const std::string text = fmt::format("{},{}", goal.x, goal.y);
    const float aside = Canvas::label_size(text).x / 2 + 6;
    canvas.label(edge + Point{edge.x < board::Picture::kWidth / 2.0F ? aside : -aside, 0}, text, ink);
}

/// The steps from Pac-Man to the tile `lead` ahead of him. When he faces up, they take a corner.
void draw_lead(Canvas& canvas, const RamDump& ram, int lead, Ink ink) {
    const Tile start = pacman_tile(ram);
    const Tile end = ahead_of_pacman(ram, lead);
    const bool overflows = end.x != start.x && end.y != start.y;
    const Point bend = centre_of(overflows ? Tile{start.x, end.y} : end);
    canvas.dashed_line(bend, centre_of(start), canvas.hairline(), ink.faded(0.85F));
    if (!overflows) return;
    canvas.frame(bend - Point{2, 2}, {4, 4}, canvas.hairline(), ink);
    canvas.dashed_line(bend, centre_of(end), canvas.hairline(), ink.faded(0.85F));
    if (lead == kPinkyLead) canvas.label((bend + centre_of(end)) * 0.5F + Point{6, -10}, "overflow", ink);
}

void draw_inky_lever(Canvas& canvas, const RamDump& ram, Tile goal) {
    const Ink ink = ink_of(Ghost::Inky);
    const Point blinky = centre_of(look_ahead(ram, Ghost::Blinky));
    const Point pivot = centre_of(ahead_of_pacman(ram, kInkyLead));
    draw_lead(canvas, ram, kInkyLead, ink);
    canvas.dashed_line(pivot, blinky, canvas.hairline(), ink_of(Ghost::Blinky).faded(0.8F));
    canvas.dashed_line(pivot, centre_of(goal), canvas.hairline(), ink.faded(0.8F));
    canvas.disc(blinky, 1.3F, ink);
    canvas.disc(pivot, 1.8F, ink);
}

void draw_clyde_circle(Canvas& canvas, const Watcher& watcher, Tile goal) {
    const Tile pacman = pacman_tile(watcher.ram());
    const Ink ink = ink_of(Ghost::Clyde).faded(goal == pacman ? 0.5F : 1);
    canvas.ring(centre_of(pacman), kClydeRadius * kTileSide, canvas.hairline(), ink, 60,
                static_cast<float>(watcher.frame() % kSpinFrames) * kSpinPerFrame);
}

/// Its last real one stays until the next, or it would blink at each turn of Pac-Man's.
std::optional<Tile> shown_target(const Watcher& watcher, Ghost ghost) {
    if (!watcher.deviation(ghost).own_target) return watcher.target(ghost);
    const std::optional<Aims::Choice>& latest = watcher.aims()->latest(ghost);
    const bool is_recent = latest && watcher.frame() - latest->frame < kRecentFrames;
    return is_recent && latest->mode == mode(watcher.ram(), ghost) ? latest->target : watcher.target(ghost);
}

}  // namespace

void draw_sight(Canvas& canvas, Point centre, float radius, Ink ink) {
    canvas.ring(centre, radius, canvas.hairline(), ink);
    for (const Direction way : kDirections) {
        const Point arm = heading_of(way);
        canvas.line(centre + arm * (radius - 1.5F), centre + arm * (radius + 1.5F), canvas.hairline(), ink);
    }
}

void draw_distances(Canvas& canvas, const Lab& lab, Ghost ghost) {
    const RamDump& ram = lab.watcher().ram();
    const std::optional<Turn>& fork = lab.last_fork(ghost);
    if (!fork || !fork->target || (fork->tile != look_ahead(ram, ghost) && fork->tile != tile(ram, ghost)))
        return;
    const auto ink_for = [&](const Candidate& way) {
        return way.way == fork->taken ? ink_of(ghost) : kWhiteInk;
    };
    for (const Candidate& way : fork->ways) {
        if (way.bar != Candidate::Bar::None) continue;
        canvas.line(centre_of(way.tile), centre_of(*fork->target), canvas.hairline(),
                    ink_for(way).faded(0.9F));
        canvas.frame(corner_of(way.tile), kTileSize, 1, ink_for(way));
    }
    for (const Candidate& way : fork->ways) {
        if (way.bar != Candidate::Bar::None) continue;
        const std::string text = std::to_string(squared_distance(way.tile, *fork->target));
        const Point heading = heading_of(way.way), size = Canvas::label_size(text);
        canvas.label(centre_of(way.tile) + Point{heading.x * (size.x / 2 + 5), heading.y * (size.y / 2 + 5)},
                     text, ink_for(way));
    }
}

void draw_target(Canvas& canvas, const Watcher& watcher, Ghost ghost) {
    const RamDump& ram = watcher.ram();
    const std::optional<Tile> goal = shown_target(watcher, ghost);
    if (!goal) return;
    if (mode(ram, ghost) == Mode::Chase && !watcher.deviation(ghost).own_target) {
        if (ghost == Ghost::Pinky) draw_lead(canvas, ram, kPinkyLead, ink_of(ghost));
        if (ghost == Ghost::Inky) draw_inky_lever(canvas, ram, *goal);
        if (ghost == Ghost::Clyde) draw_clyde_circle(canvas, watcher, *goal);
    }
    const Point centre = centre_of(*goal);
    if ((centre - on_screen(centre)).length() > 0) {
        draw_pointer(canvas, *goal, ink_of(ghost));
    } else {
        // On Pac-Man himself a sight goes round him, where it can be seen.
        const float clearance = *goal == pacman_tile(ram) ? 4 : 0;
        draw_sight(canvas, centre, kSightRadii[index_of(ghost)] + clearance, ink_of(ghost));
    }
}

}  // namespace waka::ghosts

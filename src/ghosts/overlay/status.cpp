#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/timing.hpp"
#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

constexpr Ink kScatterInk{0x70f0a0}, kChaseInk{0xff7060};

constexpr u64 kNoticeFrames = 150, kFadeFrames = 30;
constexpr u64 kLongestStart = 900;  // three times the original's self-test

std::string seconds_of(int frames) { return fmt::format("{:.1f}s", frames / board::kFramesPerSecond); }

void draw_gauge(Canvas& canvas, Point corner, float width, int left, int whole, Ink ink) {
    const float part = whole > 0 ? std::min(1.0F, static_cast<float>(left) / static_cast<float>(whole)) : 1;
    canvas.fill(corner, {width, 1.5F}, ink.faded(0.25F));
    canvas.fill(corner, {width * part, 1.5F}, ink);
}

/// A label that starts at `x`, underlined by its gauge.
void draw_timer(Canvas& canvas, float x, const std::string& text, int left, int whole, Ink ink) {
    const Point size = Canvas::label_size(text);
    canvas.label({x + size.x / 2, kStatusY}, text, ink);
    draw_gauge(canvas, {x, kStatusY + size.y / 2}, size.x, left, whole, ink);
}

void draw_house_counters(Canvas& canvas, const Watcher& watcher) {
    const RamDump& ram = watcher.ram();
    bool first = true;
    for (const Ghost ghost : kGhosts) {
        const std::optional<HouseCounter> counter = house_counter(ram, ghost);
        if (!counter) continue;
        // On the house's bottom wall, so that the numbers do not bob with the ghosts.
        const Point place{sprite_of(watcher, ghost).x, centre_of(kHouseDoor).y + 5 * kTileSide - 2};
        canvas.label(place, std::to_string(std::max(0, counter->limit - counter->dots)), ink_of(ghost));
        if (std::exchange(first, false)) {
            draw_gauge(canvas, place + Point{-6, 4.5F}, 12, no_dot_frames_left(ram),
                       word_at(ram, address::kNoDotLimit), ink_of(ghost));
        }
    }
}

/// An arrow beside the two tiles for each of the two, so that the tiles themselves stay clear.
void draw_pass_through(Canvas& canvas, const PassThrough& event, u64 age) {
    const float presence = std::min(1.0F, static_cast<float>(kNoticeFrames - age) / kFadeFrames);
    const Point from = centre_of(event.pacman_from), to = centre_of(event.pacman_to),
                middle = (from + to) * 0.5F;
    const Point heading = adjoin(from, to) ? (to - from) * (1 / kTileSide) : Point{1, 0};
    for (const auto& [side, ink] : {std::pair(1.0F, kPacmanInk), std::pair(-1.0F, ink_of(event.ghost))}) {
        const Point way = heading * side, beside = middle + Point{way.y, -way.x} * 11;
        canvas.frame(corner_of(side > 0 ? event.pacman_to : event.pacman_from), kTileSize, 1,
                     ink.faded(presence));
        canvas.line(beside - way * 6, beside + way * 6, 1.2F, ink.faded(presence));
        canvas.chevron(beside + way * 6, way, 2.5F, 1.2F, ink.faded(presence));
    }
    const float y = middle.y + (middle.y > board::Picture::kHeight / 3.0F ? -38 : 28);
    canvas.label({middle.x, y}, "pass-through", kWhiteInk.faded(presence));
    canvas.label({middle.x, y + 9}, fmt::format("swapped tiles with {}", name_of(event.ghost)),
                 ink_of(event.ghost).faded(presence), Font::Small);
}

}  // namespace

void draw_timers(Canvas& canvas, const Watcher& watcher) {
    const RamDump& ram = watcher.ram();
    const Phase now = phase(ram);
    const int fright = fright_frames_left(ram);
    const Ink ink = now.mode == Mode::Scatter ? kScatterInk : kChaseInk;
    const bool is_held = held_phase(ram).has_value();
    draw_timer(canvas, 2,
               fmt::format("{} {}", name_of(now.mode), is_held ? "for good" : seconds_of(*now.frames_left)),
               now.frames_left.value_or(0), is_held ? 0 : *now.length, fright > 0 ? kQuietInk : ink);
    if (fright > 0)
        draw_timer(canvas, 104, "fright " + seconds_of(fright), fright, fright_length(ram), kFrightInk);
    if (elroy(ram) != 0)
        canvas.label({202, kStatusY}, fmt::format("elroy {}", elroy(ram)), ink_of(Ghost::Blinky));
    if (!dying(ram)) draw_house_counters(canvas, watcher);
}

void draw_legend(Canvas& canvas, const Overlay& overlay) {
    canvas.fill({0, kLegendTop}, {board::Picture::kWidth, 16}, kShadeInk.faded(0.88F));
    Point pen{40, kLegendTop + 1};
    for (const Ghost ghost : kGhosts) {
        const Ink ink = ink_of(ghost).faded(overlay.shows(ghost) ? 1 : 0.3F);
        pen = canvas.write(pen, name_of(ghost), ink, Font::Large) + Point{7, 0};
    }
    pen = {40, kLegendTop + 10};
    const auto entry = [&](Layer layer, std::string_view text, const auto& draw_mark) {
        if (!overlay.style.shows(layer)) return;
        draw_mark(pen + Point{3, 2.5F});
        pen = canvas.write(pen + Point{9, 0}, text, kQuietInk, Font::Small);
    };
    entry(Layer::Paths, "next 4s", [&](Point at) {
        canvas.line(at - Point{3, 0}, at + Point{3, 0}, 1.2F, kWhiteInk);
    });
    entry(Layer::Targets, "target", [&](Point at) { draw_sight(canvas, at, 2, kWhiteInk); });
    entry(Layer::Tiles, "tile", [&](Point at) {
        canvas.frame(at - Point{2.5F, 2.5F}, {5, 5}, canvas.hairline(), kWhiteInk);
    });
    entry(Layer::Zones, "no turn", [&](Point at) {
        canvas.fill(at - Point{3, 2}, {6, 4}, kZoneInk.faded(0.6F));
    });
}

void draw_notices(Canvas& canvas, const Overlay& overlay) {
    const Lab& lab = overlay.lab;
    const Watcher& watcher = lab.watcher();
    if (!lab.ever_booted() && watcher.frame() > kLongestStart)
        canvas.label({kMiddle, kStatusY}, "ghost lab: not a game that it knows", kQuietInk);
    if (!watcher.in_play()) return;
    const auto has_own_target = [&](Ghost ghost) {
        return overlay.shows(ghost) && watcher.deviation(ghost).own_target;
    };
    if (overlay.style.shows(Layer::Targets) && std::ranges::any_of(kGhosts, has_own_target))
        canvas.label({kMiddle, kLegendTop - 4}, "own rules: targets are as last used", kPacmanInk,
                     Font::Small);
    const auto& event = lab.last_pass_through();
    if (event && watcher.frame() - event->frame < kNoticeFrames && !overlay.magnified)
        draw_pass_through(canvas, *event, watcher.frame() - event->frame);
}

}  // namespace waka::ghosts

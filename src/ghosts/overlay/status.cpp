#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/timing.hpp"
#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

constexpr float kMiddle = board::Picture::kWidth / 2.0F;
constexpr float kStatusY = 20;  // the empty row between the scores and the maze
constexpr float kNoticeY = 283;
constexpr float kGaugeWidth = 30, kGaugeHeight = 2;
constexpr Ink kScatterInk{0x70f0a0}, kChaseInk{0xff7060}, kQuietInk{0xa0a0b0};

constexpr u64 kNoticeFrames = 180, kRippleFrames = 60;

std::string seconds_of(int frames) { return fmt::format("{:.1f}s", frames / board::kFramesPerSecond); }

void draw_gauge(Canvas& canvas, Point corner, float width, int left, int whole, Ink ink) {
    const float part = whole > 0 ? std::min(1.0F, static_cast<float>(left) / static_cast<float>(whole)) : 1;
    canvas.fill(corner, {width, kGaugeHeight}, ink.faded(0.25F));
    canvas.fill(corner, {width * part, kGaugeHeight}, ink);
}

/// A gauge that starts at `x`, with its name after it.
void draw_timer(Canvas& canvas, float x, const std::string& text, int left, int whole, Ink ink) {
    draw_gauge(canvas, {x, kStatusY - kGaugeHeight / 2}, kGaugeWidth, left, whole, ink);
    canvas.label({x + kGaugeWidth + 2 + canvas.label_size(text).x / 2, kStatusY}, text, ink);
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
            draw_gauge(canvas, place + Point{-6, 4}, 12, no_dot_frames_left(ram),
                       word_at(ram, address::kNoDotLimit), ink_of(ghost));
        }
    }
}

void draw_pass_through(Canvas& canvas, const PassThrough& event, u64 age) {
    const Point where = (centre_of(event.pacman_from) + centre_of(event.pacman_to)) * 0.5F;
    const float presence = std::min(1.0F, static_cast<float>(kNoticeFrames - age) / 30);
    canvas.frame(corner_of(event.pacman_from), kTileSize, 1, ink_of(event.ghost).faded(presence));
    canvas.frame(corner_of(event.pacman_to), kTileSize, 1, kPacmanInk.faded(presence));
    for (const u64 lag : {u64{0}, kRippleFrames / 2}) {
        const float spread = static_cast<float>((age + lag) % kRippleFrames) / kRippleFrames;
        canvas.ring(where, 13 + 22 * spread, 1, kWhiteInk.faded(presence * (1 - spread)));
    }
    const float y = where.y + (where.y > board::Picture::kHeight / 3.0F ? -42 : 34);
    const std::string detail = fmt::format("swapped tiles with {}", name_of(event.ghost));
    canvas.label({where.x, y}, "pass-through", kWhiteInk.faded(presence), 2);
    canvas.label({where.x, y + 1.5F * canvas.label_size(detail).y}, detail,
                 ink_of(event.ghost).faded(presence));
}

}  // namespace

void draw_timers(Canvas& canvas, const Watcher& watcher) {
    const RamDump& ram = watcher.ram();
    const Phase now = phase(ram);
    const int fright = fright_frames_left(ram);
    const Ink ink = now.mode == Mode::Scatter ? kScatterInk : kChaseInk;
    draw_timer(
        canvas, 4,
        fmt::format("{} {}", name_of(now.mode), now.frames_left ? seconds_of(*now.frames_left) : "for ever"),
        now.frames_left.value_or(0), now.length.value_or(0), fright > 0 ? kQuietInk : ink);
    if (fright > 0)
        draw_timer(canvas, 100, "fright " + seconds_of(fright), fright, fright_length(ram), kFrightInk);
    if (elroy(ram) != 0)
        canvas.label({204, kStatusY}, fmt::format("elroy {}", elroy(ram)), ink_of(Ghost::Blinky));
    if (!dying(ram)) draw_house_counters(canvas, watcher);
}

void draw_notices(Canvas& canvas, const Lab& lab) {
    const Watcher& watcher = lab.watcher();
    if (!watcher.in_play()) {
        const char* text =
            booted(watcher.ram()) ? "ghost lab: no maze in play" : "ghost lab: nothing to show";
        canvas.label({kMiddle, kStatusY}, text, kQuietInk);
        return;
    }
    if (lab.follows_other_rules())
        canvas.label({kMiddle, kNoticeY}, "this program has other rules", kPacmanInk);
    if (const auto& event = lab.last_pass_through();
        event && watcher.frame() - event->frame < kNoticeFrames) {
        draw_pass_through(canvas, *event, watcher.frame() - event->frame);
    }
}

}  // namespace waka::ghosts

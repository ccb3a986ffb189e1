#include "cabinet/practice/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cabinet/wording.hpp"
#include "ghosts/overlay/layers.hpp"

namespace waka::cabinet {
namespace {

constexpr u64 kFramesUntilMissed = 30;
constexpr u64 kFramesOfRouteShown = 240;
constexpr ghosts::Ink kShadowInk{0xffffff, 0.4F}, kRouteInk{0x60ff90};

/// A corner can be cut from the tile before it.
bool is_same_turn(const PacmanTurn& a, const PacmanTurn& b) {
    return a.way == b.way && ghosts::squared_distance(a.tile, b.tile) <= 1;
}

bool is_better_route(const Life& life, const Life& other) {
    const auto worth = [](const Life& each) {
        return std::pair(each.cleared, each.last_score - each.first_score);
    };
    return worth(life) >= worth(other);
}

}  // namespace

Pattern::Pattern(replay::Timeline run, u64 end) {
    run.machine().set_outputs({});
    run.seek(run.earliest());
    const u64 first = run.state().frame;
    PlayLog log;
    log.jumped_to(run.state());
    std::vector<ghosts::Pair> pixels;
    while (run.state().frame < std::min(end, first + kMostPatternFrames)) {
        run.run_frame();
        log.frame_ended(run.state());
        pixels.push_back(ghosts::Pair::of_word(run.machine().peek_word(ghosts::address::kPacmanPixels)));
    }
    const auto at = [&](u64 frame) {
        return pixels.begin() + static_cast<std::ptrdiff_t>(frame - first - 1);
    };
    for (const Life& life : log.lives()) {
        const auto known = routes_.find(life.level);
        if (!life.on_full_maze || (known != routes_.end() && !is_better_route(life, known->second.life)))
            continue;
        routes_.insert_or_assign(life.level,
                                 Route{life, {at(life.first), life.end ? at(*life.end) : pixels.end()}});
    }
}

std::optional<int> Pattern::first_level() const {
    return routes_.empty() ? std::nullopt : std::optional(routes_.begin()->first);
}

const Route* Pattern::route_for(int level) const {
    const auto later = routes_.upper_bound(level);
    return later == routes_.begin() ? nullptr : &std::prev(later)->second;
}

std::optional<Departure> departure_from(const Route& route, const Life& life, u64 played) {
    using enum Departure::Kind;
    for (std::size_t i = 0; i < route.life.turns.size(); ++i) {
        const PacmanTurn& wanted = route.life.turns[i];
        if (i == life.turns.size())
            return played > wanted.after + kFramesUntilMissed ? std::optional(Departure{Missed, i})
                                                              : std::nullopt;
        const PacmanTurn& made = life.turns[i];
        const i64 later = static_cast<i64>(made.after) - static_cast<i64>(wanted.after);
        if (!is_same_turn(made, wanted)) return Departure{Other, i, later};
        if (later != 0) return Departure{Mistimed, i, later};
    }
    return std::nullopt;
}

std::string describe_progress(const Route& route, const Life& life, u64 played) {
    const std::vector<PacmanTurn>& turns = route.life.turns;
    const std::optional<Departure> left = departure_from(route, life, played);
    if (!left)
        return fmt::format("On the pattern: {} of {} turns", std::min(life.turns.size(), turns.size()),
                           turns.size());

    const std::string where =
        fmt::format("Left the pattern at turn {} ({})", left->turn + 1, name_of(turns[left->turn].way));
    if (left->kind == Departure::Kind::Missed) return where + ": you missed it";
    const std::string when = left->frames == 0 ? "on time"
                                               : count_text(std::abs(left->frames), "frame", "frames") +
                                                     (left->frames > 0 ? " late" : " early");
    if (left->kind == Departure::Kind::Mistimed) return fmt::format("{}: {}", where, when);
    const ghosts::Direction way = life.turns[left->turn].way;
    return fmt::format("{}: {}{}, {}", where, name_of(way),
                       way == turns[left->turn].way ? " elsewhere" : " instead", when);
}

void draw_route(ghosts::Canvas& canvas, const Route& route, u64 played) {
    using ghosts::Point;
    if (played >= route.pixels.size()) return;
    const auto place = [&](u64 frame) {
        return ghosts::centre_of(route.pixels[static_cast<std::size_t>(frame)]);
    };
    // A picture shows the sprites where the frame before left them.
    const u64 now = played - std::min<u64>(played, 1);
    const u64 last = std::min<u64>(now + kFramesOfRouteShown, route.pixels.size() - 1);
    for (u64 frame = now; frame < last; ++frame) {
        const float far = static_cast<float>(frame - now) / kFramesOfRouteShown;
        if (ghosts::adjoin(place(frame), place(frame + 1)))
            canvas.line(place(frame), place(frame + 1), 1.5F,
                        kRouteInk.faded(1 - 0.7F * far).in_background());
    }
    canvas.disc(place(now), 6.5F, kShadowInk.in_background());
    canvas.ring(place(now), 7, canvas.hairline(), kShadowInk.faded(2));

    const auto next = std::ranges::upper_bound(route.life.turns, played, {}, &PacmanTurn::after);
    if (next == route.life.turns.end()) return;
    const Point corner = place(next->after), heading = ghosts::heading_of(next->way);
    canvas.disc(corner, 5, ghosts::kShadeInk.faded(0.6F));
    canvas.ring(corner, 5, 1, kRouteInk);
    canvas.chevron(corner + heading * 2, heading, 3, 1.3F, ghosts::kWhiteInk);
    canvas.label(corner + Point{9, -9}, std::to_string(next - route.life.turns.begin() + 1), kRouteInk,
                 ghosts::Font::Small);
}

}  // namespace waka::cabinet

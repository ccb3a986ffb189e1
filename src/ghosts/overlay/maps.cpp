#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

constexpr int kFramesPerTile = 6, kOpeningFrames = 45;
constexpr std::array<u32, 5> kLoopColours{0x40c8ff, 0x70f070, 0xe090ff, 0xffc860, 0xffffff};
constexpr std::size_t kMostLoopsListed = 3;

Ink ink_of_fate(int fate) {
    if (fate == MazeMap::kCaught) return kAlarmInk;
    return fate == MazeMap::kLost ? kQuietInk : Ink{kLoopColours[fate % kLoopColours.size()]};
}

/// Dims the maze, and gives the heading and the two lines at the bottom a place.
void prepare_page(Canvas& canvas, const std::string& heading, Ghost ghost) {
    canvas.fill({0, 0}, {board::Picture::kWidth, kLegendTop}, kShadeInk.faded(0.4F));
    canvas.fill({0, kLegendTop}, {board::Picture::kWidth, 16}, kShadeInk);
    canvas.label({kMiddle, kStatusY}, heading, ink_of(ghost));
}

/// What the answer rests on.
void draw_caveat(Canvas& canvas, Ghost ghost, Tile blinky, bool varies) {
    if (ghost == Ghost::Inky) {
        canvas.ring(centre_of(blinky), 5, 1.2F, ink_of(Ghost::Blinky));
        canvas.label({kMiddle, centre_of(kHouseDoor).y + 20},
                     fmt::format("blinky still on {},{}", blinky.x, blinky.y), ink_of(Ghost::Blinky),
                     Font::Small);
    }
    if (varies) {
        canvas.label({kMiddle, centre_of(kHouseDoor).y + 28}, "it chooses at random: one outcome", kPacmanInk,
                     Font::Small);
    }
}

void draw_loops(Canvas& canvas, const MazeMap& map, float strength) {
    for (int i = 0; i < std::ssize(map.loops); ++i) {
        const float lane =
            map.loops.size() == 1 ? 0 : static_cast<float>(i % 3 * 2 + 1) * (i % 2 == 0 ? 0.6F : -0.6F);
        for (const Pose step : map.loops[i].steps) {
            const Point from = centre_of(step.tile) + Point{lane, lane};
            canvas.line(from, from + heading_of(step.way) * kTileSide, 1.6F, ink_of_fate(i).faded(strength));
        }
    }
}

/// `progress` is in tiles. It returns false for one that has been caught by then.
bool draw_swarmer(Canvas& canvas, const MazeMap& map, int start, float progress) {
    int at = start;
    for (; at >= 0 && progress >= 1; progress -= 1) at = map.next[at];
    if (at < 0) return at != MazeMap::kCaught;
    // Each keeps a little apart from the rest, so that a crowd looks like one.
    const Point apart{static_cast<float>(start * 7 % 9) / 2 - 2,
                      static_cast<float>(start * 5 % 11) / 2.5F - 2};
    const Pose pose = map.starts[at];
    const float travelled = map.next[at] < 0 ? 0 : progress * kTileSide;
    const Point head = centre_of(pose.tile) + heading_of(pose.way) * travelled + apart;
    const Ink ink = ink_of_fate(map.fate[start]);
    canvas.disc(head, 2.8F, kShadeInk.faded(0.6F));
    canvas.disc(head, 2.2F, ink);
    canvas.fill(head - Point{2.2F, 0}, {4.4F, 2.4F}, ink);
    for (const float side : {-1.3F, 0.5F}) canvas.fill(head + Point{side, -0.8F}, {0.9F, 1.2F}, kShadeInk);
    return true;
}

void list_fates(Canvas& canvas, const MazeMap& map, int caught) {
    const bool can_catch = map.question.phase == Mode::Chase;
    canvas.label({kMiddle, kLegendTop + 4.5F},
                 can_catch ? fmt::format("{} of {} catch him", caught, map.starts.size())
                           : fmt::format("{} starts", map.starts.size()),
                 can_catch ? kAlarmInk : kWhiteInk);
    std::vector<std::string> entries;
    float width = 0;
    for (const MazeMap::Loop& loop :
         std::span(map.loops).first(std::min(map.loops.size(), kMostLoopsListed))) {
        entries.push_back(fmt::format("loop of {}: {}", loop.steps.size(), loop.starts));
        width += Canvas::label_size(entries.back(), Font::Small).x + 6;
    }
    Point pen{std::round(kMiddle - width / 2 + 3), kLegendTop + 10};
    for (int i = 0; i < std::ssize(entries); ++i)
        pen = canvas.write(pen, entries[i], ink_of_fate(i), Font::Small) + Point{4, 0};
}

/// From dark blue through purple and orange to pale yellow, so that lightness alone tells it too.
Ink heat(float share) {
    constexpr std::array<u32, 5> kRamp{0x1830a0, 0x8028a0, 0xd84060, 0xff9020, 0xfff8a0};
    const float place = share * (kRamp.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), kRamp.size() - 2);
    const float part = place - static_cast<float>(below);
    u32 rgb = 0;
    for (const int shift : {0, 8, 16}) {
        const auto channel = [&](std::size_t stop) { return static_cast<float>(kRamp[stop] >> shift & 255); };
        rgb |= static_cast<u32>(channel(below) * (1 - part) + channel(below + 1) * part) << shift;
    }
    return {rgb};
}

}  // namespace

int animation_frames(const MazeMap& map) {
    int longest = 0;
    for (int start = 0; start < std::ssize(map.starts); ++start) {
        std::vector<bool> seen(map.starts.size());
        int steps = 0;
        for (int at = start; at >= 0 && !seen[at]; at = map.next[at], ++steps) seen[at] = true;
        longest = std::max(longest, steps);
    }
    return kOpeningFrames + longest * kFramesPerTile;
}

void draw_maze_map(Canvas& canvas, const MazeMap& map, std::optional<int> frame) {
    const MazeMap::Question& question = map.question;
    prepare_page(canvas,
                 fmt::format("where {} ends up in {}", name_of(question.ghost), name_of(question.phase)),
                 question.ghost);
    draw_loops(canvas, map, frame ? 0.35F : 1);
    int caught = frame ? 0 : map.starts_with(MazeMap::kCaught);
    for (int start = 0; start < std::ssize(map.starts); ++start) {
        if (frame) {
            const float progress = static_cast<float>(std::max(0, *frame - kOpeningFrames)) / kFramesPerTile;
            caught += draw_swarmer(canvas, map, start, progress) ? 0 : 1;
        } else {
            const Point heading = heading_of(map.starts[start].way);
            canvas.chevron(centre_of(map.starts[start].tile) + heading * 3.4F, heading, 1.8F, 0.9F,
                           ink_of_fate(map.fate[start]));
        }
    }
    if (question.phase == Mode::Chase) {
        const Point centre = centre_of(question.pacman.tile), heading = heading_of(question.pacman.way);
        canvas.ring(centre, 7.5F, 1.2F, kPacmanInk);
        canvas.chevron(centre + heading * 12, heading, 3, 1.2F, kPacmanInk);
    }
    draw_caveat(canvas, question.ghost, question.blinky, map.varies);
    list_fates(canvas, map, caught);
}

void draw_danger_map(Canvas& canvas, const DangerMap& danger) {
    prepare_page(canvas,
                 fmt::format("danger from {}, facing {}", name_of(danger.ghost), name_of(danger.facing)),
                 danger.ghost);
    for (std::size_t i = 0; i < danger.caught.size(); ++i) {
        const float share = static_cast<float>(danger.caught[i]) / static_cast<float>(danger.starts);
        canvas.fill(corner_of(danger.tiles[i]), kTileSize, heat(share));
        if (danger.caught[i] == danger.starts) canvas.disc(centre_of(danger.tiles[i]), 1.2F, kShadeInk);
    }
    draw_caveat(canvas, danger.ghost, danger.blinky, danger.varies);
    canvas.label({kMiddle, kLegendTop + 4.5F},
                 danger.is_done() ? fmt::format("always caught on {} of {} tiles",
                                                danger.tiles_caught_from(danger.starts), danger.tiles.size())
                                  : fmt::format("tile {} of {}", danger.caught.size(), danger.tiles.size()),
                 kWhiteInk);
    constexpr int kRampWidth = 80;
    const Point ramp =
        canvas.write({14, kLegendTop + 10}, "starts that catch him: 0%", kQuietInk, Font::Small);
    for (int x = 0; x < kRampWidth; ++x)
        canvas.fill(ramp + Point{static_cast<float>(x), 0}, {1, 5},
                    heat(static_cast<float>(x) / (kRampWidth - 1)));
    canvas.write(ramp + Point{kRampWidth + 3, 0}, "100%", kQuietInk, Font::Small);
}

}  // namespace waka::ghosts

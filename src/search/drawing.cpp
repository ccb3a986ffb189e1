#include "search/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ghosts/overlay/canvas.hpp"

namespace waka::search {
namespace {

using ghosts::Point;

constexpr std::string_view kArrows = "^>v<", kInitials = "URDL";
constexpr std::size_t kTurnsInAGroup = 5, kTurnsInALine = 40;
constexpr int kDrawingScale = 4;

/// A straight part of the route, as indices of its cells.
struct Straight {
    std::size_t first, last;
    int way;
};

std::vector<Straight> straights_of(std::span<const Cell> cells) {
    std::vector<Straight> straights;
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
        const int way = cells[i].way_to(cells[i + 1]);
        if (straights.empty() || straights.back().way != way) straights.push_back({i, i, way});
        straights.back().last = i + 1;
    }
    return straights;
}

Point heading_of(int way) {
    return {static_cast<float>((way == 1) - (way == 3)), static_cast<float>((way == 2) - (way == 0))};
}

/// The route drifts across its corridors as it goes, so that two passes do not hide each other.
Point point_on(std::span<const Cell> cells, std::size_t index) {
    const float drift = 1 + 6 * static_cast<float>(index) / static_cast<float>(cells.size());
    return {static_cast<float>(8 * cells[index].x) + drift,
            static_cast<float>(8 * (cells[index].y + kRowsAboveGrid)) + drift};
}

ghosts::Ink ink_at(std::size_t index, std::size_t count) {
    const auto part = static_cast<u32>(510 * index / count);
    return {std::min(part, 255U) << 16 | std::min(510 - part, 255U) << 8 | 0x40};
}

}  // namespace

std::string route_as_text(std::span<const Cell> cells) {
    std::vector<std::string> rows(kGridSide, std::string(2 * kShownColumns, ' '));
    const auto mark = [&](Cell cell, char sign) {
        if (cell.is_shown()) rows[cell.y][2 * static_cast<std::size_t>(cell.x)] = sign;
    };
    for (std::size_t i = cells.size() - 1; i-- > 0;) mark(cells[i], kArrows[cells[i].way_to(cells[i + 1])]);
    mark(cells.back(), 'E');
    mark(cells.front(), 'S');

    std::string text;
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
    for (int y = top.y; y <= bottom.y; ++y)
        text += rows[y].substr(0, rows[y].find_last_not_of(' ') + 1) + '\n';
    const std::vector<Straight> straights = straights_of(cells);
    for (std::size_t i = 0; i < straights.size(); ++i) {
        if (i % kTurnsInAGroup == 0) text += i % kTurnsInALine == 0 ? '\n' : ' ';
        text += kInitials[straights[i].way];
    }
    return text;
}

media::Image route_as_image(std::span<const Cell> cells, const board::Picture& picture) {
    constexpr int kWidth = board::Picture::kWidth * kDrawingScale;
    std::vector<u32> pixels(std::size_t{kWidth} * board::Picture::kHeight * kDrawingScale);
    ghosts::Canvas canvas(picture, kDrawingScale, pixels, false);
    const std::vector<Straight> straights = straights_of(cells);
    for (const Straight& straight : straights) {
        for (std::size_t i = straight.first; i < straight.last; ++i) {
            if (cells[i].is_shown() && cells[i + 1].is_shown())
                canvas.line(point_on(cells, i), point_on(cells, i + 1), 0.8F, ink_at(i, cells.size()));
        }
        const std::size_t middle = (straight.first + straight.last + 1) / 2;
        canvas.chevron(point_on(cells, middle), heading_of(straight.way), 2, 0.8F,
                       ink_at(middle, cells.size()));
    }
    for (std::size_t turn = 0; turn < straights.size(); ++turn) {
        if (turn != 0 && (turn + 1) % kTurnsInAGroup != 0) continue;
        const std::size_t at = straights[turn].first;
        canvas.label(point_on(cells, at), fmt::to_string(turn + 1), ink_at(at, cells.size()),
                     ghosts::Font::Small);
    }
    return media::from_argb(pixels, kWidth, picture.turn);
}

}  // namespace waka::search

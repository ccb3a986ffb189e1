#include <fmt/format.h>

#include "ghosts/overlay/layers.hpp"

namespace waka::ghosts {
namespace {

constexpr Point kPanelSize{220, 84};
constexpr float kZoom = 3;
constexpr int kTilesShown = 3;  // across, and down
constexpr float kGridSide = kTilesShown * kTileSide * kZoom;

/// The tiles around Pac-Man's, enlarged.
class Grid {
public:
    Grid(Canvas& canvas, Point corner, Tile middle)
        : canvas_(canvas), corner_(corner), first_{middle.x - kTilesShown / 2, middle.y - kTilesShown / 2} {
        for (int i = 0; i < kTilesShown * kTilesShown; ++i) {
            canvas_.frame(enlarged(corner_of({first_.x + i % kTilesShown, first_.y + i / kTilesShown})),
                          kTileSize * kZoom, canvas_.hairline(), kWhiteInk.faded(0.2F));
        }
    }

    void draw_tile(Tile tile, Ink ink) {
        if (holds(centre_of(tile)))
            canvas_.fill(enlarged(corner_of(tile)), kTileSize * kZoom, ink.faded(0.35F));
    }

    void draw_actor(Pair pixels, Ink ink) {
        const Tile pixel = screen_pixel(pixels);
        const Point place{static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
        if (!holds(place)) return;
        canvas_.fill(enlarged(place), {kZoom, kZoom}, ink);
        const Point half_box = Point{kBoxSide, kBoxSide} * 0.5F, middle = place + Point{0.5F, 0.5F};
        if (holds(middle - half_box) && holds(middle + half_box))
            canvas_.frame(enlarged(middle - half_box), half_box * (2 * kZoom), canvas_.hairline(), ink);
    }

private:
    [[nodiscard]] Point enlarged(Point place) const { return corner_ + (place - corner_of(first_)) * kZoom; }
    [[nodiscard]] bool holds(Point place) const {
        const Point inside = enlarged(place) - corner_;
        return inside.x >= 0 && inside.y >= 0 && inside.x < kGridSide && inside.y < kGridSide;
    }

    Canvas& canvas_;
    Point corner_;
    Tile first_;
};

/// Rows of three columns.
class Table {
public:
    Table(Canvas& canvas, Point corner) : canvas_(canvas), pen_(corner) {}

    void row(Ink ink, std::string_view first, std::string_view second = "", std::string_view third = "") {
        canvas_.write(pen_, first, ink, Font::Small);
        canvas_.write(pen_ + Point{48, 0}, second, ink, Font::Small);
        canvas_.write(pen_ + Point{104, 0}, third, ink, Font::Small);
        pen_.y += 8;
    }

    void actor(Ink ink, std::string_view name, Tile tile, Pair pixels) {
        const Tile pixel = screen_pixel(pixels);
        row(ink, name, fmt::format("{},{}", tile.x, tile.y), fmt::format("{},{}", pixel.x, pixel.y));
    }

    void check(std::string_view name, bool ran, std::string_view compared, bool hit) {
        row(hit   ? kAlarmInk
            : ran ? kWhiteInk
                  : kQuietInk,
            name, ran ? compared : "did not run",
            !ran  ? ""
            : hit ? "hit"
                  : "miss");
    }

private:
    Canvas& canvas_;
    Point pen_;
};

void list_checks(Table& table, const HalfFrame& half, Ghost ghost) {
    const HalfFrame::OfGhost& its = half.of(ghost);
    const Pair offset = half.offset_of(ghost);
    table.actor(ink_of(ghost), name_of(ghost), its.tile, its.pixels);
    table.check("tile check", its.tile_compared,
                fmt::format("{:04x} vs {:04x}", pair_of(its.tile).word(), pair_of(half.pacman_tile).word()),
                half.tile_check_hit(ghost));
    table.check("pixel check", its.pixels_compared, fmt::format("apart {},{}", offset.v, offset.h),
                half.pixel_check_hit(ghost));
    const bool overlap = half.boxes_overlap(ghost);
    table.row(overlap ? kZoneInk : kQuietInk, fmt::format("{0}x{0} boxes", kBoxSide), "would",
              overlap ? "hit" : "miss");
}

}  // namespace

void draw_magnifier(Canvas& canvas, const HalfFrame& half, std::optional<Ghost> only) {
    const bool he_is_low = centre_of(half.pacman_tile).y > board::Picture::kHeight / 2.0F;
    const Point corner{2, he_is_low ? 28 : kLegendTop - kPanelSize.y - 2};
    canvas.fill(corner, kPanelSize, Ink{0x080a18, 0.96F});
    canvas.frame(corner, kPanelSize, 1, kQuietInk);
    canvas.frame(corner_of(half.pacman_tile) - kTileSize, kTileSize * kTilesShown, canvas.hairline(),
                 kWhiteInk);

    const std::optional<Ghost> ghost = only && half.of(*only).is_in_maze ? only : half.nearest();
    Grid grid(canvas, corner + Point{6, 6}, half.pacman_tile);
    grid.draw_tile(half.pacman_tile, kPacmanInk);
    if (ghost) {
        grid.draw_tile(half.of(*ghost).tile, ink_of(*ghost));
        grid.draw_actor(half.of(*ghost).pixels, ink_of(*ghost));
    }
    grid.draw_actor(half.pacman_pixels, kPacmanInk);

    const Point text = corner + Point{kGridSide + 11, 5};
    canvas.write(text, fmt::format("frame {}, half {}", half.frame, half.half), kWhiteInk, Font::Large);
    Table table(canvas, text + Point{0, 12});
    table.row(kQuietInk, "", "tile", "pixel");
    table.actor(kPacmanInk, "pac-man", half.pacman_tile, half.pacman_pixels);
    if (!ghost) return;
    list_checks(table, half, *ghost);
    if (half.of(*ghost).swapped)
        canvas.write(text + Point{0, 64}, "they swapped tiles", kPacmanInk, Font::Large);
}

}  // namespace waka::ghosts

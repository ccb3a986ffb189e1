#include "learning/observers.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "ghosts/sandbox/pokes.hpp"

namespace waka::learning {
namespace {

using board::Picture;

void update_rgb(const Picture& picture, const board::CellMask& changed, Bytes& image) {
    for (int band = 0; band < Picture::kBands; ++band) {
        const int left = Picture::kWidth - 8 * (band + 1);
        for (u64 cells = changed[band]; cells != 0; cells &= cells - 1) {
            const int cell = std::countr_zero(cells);
            const Picture::Cell& pixels = picture.cells[band][cell];
            for (int y = 0; y < 8; ++y) {
                u8* row = &image[3 * ((8 * cell + y) * Picture::kWidth + left)];
                for (int x = 0; x < 8; ++x)
                    std::memcpy(row + 3 * x, &picture.palette[pixels[8 * (7 - x) + y]], 3);
            }
        }
    }
}

/// A block of 8 by 24 pixels, which is three cells of a band, shrinks to exactly 3 by 7.
constexpr int kBlockCells = 3, kBlockHeight = 8 * kBlockCells, kSmallWidth = 3, kSmallHeight = 7;
static_assert(Picture::kBands * kSmallWidth == kGreySide &&
              Picture::kHeight / kBlockHeight * kSmallHeight == kGreySide);

/// How much of small pixel `to` is covered by pixel `from`, when `large` pixels shrink to `small`, out of
/// `large`.
constexpr int overlap(int from, int to, int large, int small) {
    return std::max(0, std::min((from + 1) * small, (to + 1) * large) - std::max(from * small, to * large));
}

void shrink_block(const Picture& picture, const std::array<u16, 16>& greys, int band, int block,
                  Bytes& image) {
    std::array<std::array<u16, kBlockHeight>, kSmallWidth> columns{};
#pragma GCC unroll 8
    for (int x = 0; x < 8; ++x) {
        std::array<u16, kBlockHeight> column;
#pragma GCC unroll 24
        for (int y = 0; y < kBlockHeight; ++y)
            column[y] = greys[picture.cells[band][kBlockCells * block + y / 8][8 * (7 - x) + y % 8]];
#pragma GCC unroll 3
        for (int to = 0; to < kSmallWidth; ++to) {
            for (int y = 0; y < kBlockHeight; ++y)
                columns[to][y] += overlap(x, to, 8, kSmallWidth) * column[y];
        }
    }
    constexpr unsigned kArea = 8 * kBlockHeight;
    u8* corner = &image[kSmallHeight * block * kGreySide + kSmallWidth * (Picture::kBands - 1 - band)];
    for (int x = 0; x < kSmallWidth; ++x) {
#pragma GCC unroll 7
        for (int to = 0; to < kSmallHeight; ++to) {
            unsigned sum = kArea / 2;
#pragma GCC unroll 24
            for (int y = 0; y < kBlockHeight; ++y)
                sum += overlap(y, to, kBlockHeight, kSmallHeight) * columns[x][y];
            corner[to * kGreySide + x] = static_cast<u8>(sum / kArea);
        }
    }
}

/// Each pixel is the mean of the area that it covers, so no dot falls between samples.
void update_grey(const Picture& picture, const board::CellMask& changed, Bytes& image) {
    std::array<u16, 16> greys{};
    std::ranges::transform(picture.palette, greys.begin(), [](board::Rgb colour) {
        return (299 * colour.red + 587 * colour.green + 114 * colour.blue + 500) / 1000;  // ITU-R BT.601
    });
    for (int band = 0; band < Picture::kBands; ++band) {
        int block = 0;
        for (u64 cells = changed[band]; cells != 0; cells >>= kBlockCells, ++block) {
            if (cells % (1 << kBlockCells) != 0) shrink_block(picture, greys, band, block, image);
        }
    }
}

void write_grid(const board::RamDump& ram, std::span<u8> out) {
    using namespace ghosts;
    const auto at = [&](Plane plane, Tile tile) -> u8& {
        // The tunnel leads off the screen.
        const int x = std::clamp(tile.x, 0, kGridWidth - 1), y = std::clamp(tile.y, 0, kGridHeight - 1);
        return out[(static_cast<int>(plane) * kGridHeight + y) * kGridWidth + x];
    };
    const auto facing = [](Direction way) {
        return static_cast<u8>(
            std::array{Action::Right, Action::Down, Action::Left, Action::Up}[static_cast<int>(way)]);
    };
    std::memset(out.data(), 0, out.size());
    for (int y = kMazeTop; y <= kMazeBottom; ++y) {
        for (int x = 0; x < kMazeWidth; ++x) {
            const u8 code = byte_at(ram, tile_address({x, y}));
            at(Plane::Wall, {x, y}) = static_cast<u8>(code >= kFirstWallTile);
            at(Plane::Dot, {x, y}) = static_cast<u8>(code == kDotTile);
            at(Plane::Energizer, {x, y}) = static_cast<u8>(code == kEnergizerTile);
        }
    }
    if (!in_play(ram)) return;
    if (const Pair fruit = pair_at(ram, address::kFruitPixels); fruit != Pair{})
        at(Plane::Fruit, tile_under(fruit)) = 1;
    at(Plane::Pacman, pacman_tile(ram)) = facing(pacman_direction(ram));
    for (const Ghost ghost : kGhosts) {
        // While he dies, the program parks them there.
        if (is_removed(ram, ghost) || pixels(ram, ghost) == Pair{}) continue;
        const Tile place = tile(ram, ghost);
        at(static_cast<Plane>(static_cast<int>(Plane::Blinky) + index_of(ghost)), place) =
            facing(direction(ram, ghost));
        if (mode(ram, ghost) == Mode::Eaten) {
            at(Plane::Eaten, place) = 1;
        } else if (is_blue(ram, ghost)) {
            at(Plane::Frightened, place) = 1;
        }
    }
}

}  // namespace

std::vector<std::size_t> shape_of(Observation observation) {
    switch (observation) {
        case Observation::Rgb: return {Picture::kHeight, Picture::kWidth, 3};
        case Observation::Grey: return {kGreySide, kGreySide};
        case Observation::Grid: return {kPlanes, kGridHeight, kGridWidth};
        default: return {sizeof board::State::ram};
    }
}

void Observer::observe(automation::Driver& game, std::span<u8> out) {
    if (observation_ == Observation::Grid) return write_grid(game.state().dump_ram(), out);
    if (needs_picture(observation_)) {
        board::CellMask changed = game.take_changed_cells();
        if (image_.empty()) changed.fill((u64{1} << Picture::kCellsPerBand) - 1);
        image_.resize(out.size());
        (observation_ == Observation::Rgb ? update_rgb : update_grey)(game.picture(), changed, image_);
    }
    // GCC 12 makes a loop of bytes out of ranges::copy here.
    std::memcpy(out.data(), observation_ == Observation::Ram ? game.state().ram.data() : image_.data(),
                out.size());
}

}  // namespace waka::learning

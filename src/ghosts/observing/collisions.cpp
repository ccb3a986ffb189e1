#include "ghosts/observing/collisions.hpp"

#include <cstdlib>

namespace waka::ghosts {
namespace {

constexpr int kPage = 0x4d00;
constexpr std::bitset<0x100> kPixelPairs{0x3ff};  // all five actors'

bool moves_somebody(int place) {
    const auto within = [place](int first, int size) { return place >= first && place < first + size; };
    return within(address::kGhostPixels, 10) || within(address::kGhostTile, 10) ||
           within(address::kPacmanSpeeds, 64) || place == address::kPacmanStall;
}

int signed_difference(u8 byte) { return static_cast<std::int8_t>(byte); }

}  // namespace

bool HalfFrame::tile_check_hit(Ghost ghost) const {
    return hit == ghost && of(ghost).tile_compared && of(ghost).tile == pacman_tile;
}

bool HalfFrame::pixel_check_hit(Ghost ghost) const {
    return hit == ghost && of(ghost).pixels_compared && !tile_check_hit(ghost);
}

Pair HalfFrame::offset_of(Ghost ghost) const {
    return {static_cast<u8>(of(ghost).pixels.v - pacman_pixels.v),
            static_cast<u8>(of(ghost).pixels.h - pacman_pixels.h)};
}

bool HalfFrame::boxes_overlap(Ghost ghost) const {
    const Pair offset = offset_of(ghost);
    return std::abs(signed_difference(offset.v)) < kBoxSide &&
           std::abs(signed_difference(offset.h)) < kBoxSide;
}

std::optional<Ghost> HalfFrame::nearest() const {
    if (hit) return hit;
    const auto distance = [&](Ghost ghost) {
        return squared_distance(screen_pixel(of(ghost).pixels), screen_pixel(pacman_pixels));
    };
    std::optional<Ghost> best;
    for (const Ghost ghost : kGhosts) {
        if (of(ghost).is_in_maze && (!best || distance(ghost) < distance(*best))) best = ghost;
    }
    return best;
}

bool HalfFrameWatch::observe(const board::Step& step, const board::State& state) {
    using Kind = board::Access::Kind;
    bool ended = false;
    for (const board::Access& access : step.accesses()) {
        if (access.kind != Kind::Read && access.kind != Kind::Write) continue;
        const int place = access.address & ~board::region_of(access.address).ignored;
        if (place < kPage || place >= kPage + static_cast<int>(read_.size())) continue;
        const bool is_read = access.kind == Kind::Read;
        if (is_read ? place == address::kPacmanStall : place == address::kHitGhost && access.data != 0) {
            ended = end_checks(state) || ended;
            read_.reset();
        } else if (is_read) {
            // Pixels that were read before the tile check were read for the sprites.
            if (place == address::kPacmanTile) read_ &= ~kPixelPairs;
            read_.set(place - kPage);
        } else if (moves_somebody(place)) {
            read_.reset();
        }
    }
    if (step.ended_frame) read_.reset();
    return ended;
}

bool HalfFrameWatch::has_read_pair(int address) const {
    return read_[address - kPage] || read_[address + 1 - kPage];
}

bool HalfFrameWatch::end_checks(const board::State& state) {
    const bool his_tile = has_read_pair(address::kPacmanTile),
               his_pixels = has_read_pair(address::kPacmanPixels);
    const RamDump ram = state.dump_ram();
    if ((!his_tile && !his_pixels) || !in_play(ram)) return false;
    const u64 frame = state.shown_frame();
    const bool follows = last_ && last_->frame + 1 >= frame;
    HalfFrame now{.frame = frame,
                  .half = last_ && last_->frame == frame ? last_->half + 1 : 1,
                  .clock = state.clock,
                  .pacman_pixels = pacman_pixels(ram),
                  .pacman_tile = pacman_tile(ram)};
    for (const Ghost ghost : kGhosts) {
        const int g = index_of(ghost);
        const Tile tile = collision_tile(ram, ghost);
        const bool counts = !is_eyes(ram, ghost);
        now.ghosts[g] = {
            .pixels = pixels(ram, ghost),
            .tile = tile,
            .is_in_maze = counts && steers(ram, ghost) && pixels(ram, ghost) != Pair{},
            .tile_compared = counts && his_tile && has_read_pair(address::kGhostTile + 2 * g),
            .pixels_compared = counts && his_pixels && has_read_pair(address::kGhostPixels + 2 * g),
            .swapped = counts && follows && tile != now.pacman_tile && tile == last_->pacman_tile &&
                       last_->ghosts[g].tile == now.pacman_tile};
        if (was_hit(ram, ghost)) now.hit = ghost;
    }
    last_ = now;
    return true;
}

}  // namespace waka::ghosts

#include "ghosts/watcher.hpp"

#include <algorithm>
#include <utility>

#include "ghosts/sandbox/pokes.hpp"
#include "ghosts/steering.hpp"

namespace waka::ghosts {
namespace {

Glimpse glimpse_of(const RamDump& ram) {
    Glimpse seen{pacman_pixels(ram), pacman_tile(ram), word_at(ram, address::kRandomIndex)};
    for (const Ghost ghost : kGhosts) {
        seen.ghosts[index_of(ghost)] = {.pixels = pixels(ram, ghost),
                                        .collision_tile = collision_tile(ram, ghost),
                                        .look_ahead = look_ahead(ram, ghost),
                                        .steers = steers(ram, ghost),
                                        .blue = is_blue(ram, ghost),
                                        .eyes = is_eyes(ram, ghost),
                                        .hit = was_hit(ram, ghost)};
    }
    return seen;
}

}  // namespace

void Watcher::observe(u64 frame, const RamDump& ram, const std::optional<Aims>& aims) {
    const bool was_in_play = std::exchange(in_play_, ghosts::in_play(ram));
    if (in_play_ && was_in_play && frame == frame_ + 1) {
        before_ = glimpse_of(ram_);
    } else if (!in_play_ || frame != frame_) {
        before_.reset();
    }
    frame_ = frame;
    ram_ = ram;
    aims_ = aims;
}

std::optional<Tile> Watcher::target(Ghost ghost) const {
    if (is_removed(ram_, ghost)) return std::nullopt;
    return aims_ ? aims_->target(ram_, ghost) : ghosts::target(ram_, ghost);
}

std::vector<Tile> Watcher::path(Ghost ghost) const {
    if (is_removed(ram_, ghost)) return {};
    return ghosts::path(ram_, ghost, deviation(ghost).own_steering ? std::nullopt : target(ghost));
}

std::optional<Tile> Watcher::aimed(Ghost ghost) const {
    return aims_ && aims_->latest(ghost) ? aims_->latest(ghost)->target : std::nullopt;
}

Deviation Watcher::deviation(Ghost ghost) const {
    return aims_ ? aims_->deviations().of(ghost, mode(ram_, ghost)) : Deviation();
}

bool Watcher::passed_through(Ghost ghost) const {
    if (!before_) return false;
    const Tile his = pacman_tile(ram_);
    const bool swapped = his != before_->pacman_tile &&
                         his == before_->ghosts[index_of(ghost)].collision_tile &&
                         collision_tile(ram_, ghost) == before_->pacman_tile;
    return swapped && !is_eyes(ram_, ghost) && !was_hit(ram_, ghost) && !pixel_check_hits(ram_, ghost);
}

bool Watcher::pass_through() const {
    return before_ && pacman_tile(ram_) != before_->pacman_tile &&
           std::ranges::any_of(kGhosts, [this](Ghost ghost) { return passed_through(ghost); });
}

bool Watcher::chose(Ghost ghost) const {
    if (!before_) return false;
    const Glimpse::OfGhost& was = before_->ghosts[index_of(ghost)];
    return was.steers && look_ahead(ram_, ghost) == next_look_ahead(was.look_ahead, direction(ram_, ghost)) &&
           chooses_on_leaving(ram_, was.look_ahead, is_blue(ram_, ghost));
}

}  // namespace waka::ghosts

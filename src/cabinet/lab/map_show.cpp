#include "cabinet/lab/map_show.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ghosts/sandbox/arrangement.hpp"
#include "ghosts/sandbox/survey_report.hpp"

namespace waka::cabinet {
namespace {

/// The finished map stays this long before its animation comes round again.
constexpr int kStillFrames = 300;

}  // namespace

MapShow::MapShow(const board::Machine& machine, Kind kind, ghosts::Ghost ghost)
    : survey_(machine, "The map") {
    using namespace ghosts;
    const RamDump ram = machine.state().dump_ram();
    const Pose pacman = pose_of(ram, Actor::Pacman);
    const Tile his_own = look_ahead(ram, Ghost::Blinky),
               blinky = survey_.maze().has(his_own) ? his_own : kHouseDoor;
    if (kind == Kind::Danger) {
        danger_ = std::make_shared<DangerMap>(survey_.begin_danger(ghost, pacman.way, blinky));
        return;
    }
    if (const std::optional<UserError> refusal = refusal_of(pacman.tile, ram, "Pac-Man"))
        throw UserError(*refusal);
    map_ = std::make_shared<const MazeMap>(
        survey_.map({ghost, pacman, kind == Kind::Chase ? Mode::Chase : Mode::Scatter, blinky}));
    frames_ = animation_frames(*map_);
}

void MapShow::tick() {
    if (is_stopped_) return;
    if (map_) frame_ = (frame_ + 1) % (frames_ + kStillFrames);
    if (danger_ && !danger_->is_done()) survey_.add_tile(*danger_);
}

void MapShow::stop() {
    is_stopped_ = true;
    frame_ = frames_;
}

void MapShow::add_tile(int caught) {
    if (danger_ && !danger_->is_done()) danger_->caught.push_back(caught);
}

int MapShow::stage() const {
    return map_ ? std::min(frame_, frames_) : static_cast<int>(danger_->caught.size());
}

void MapShow::add_to(ghosts::Overlay& overlay) const {
    overlay.map = map_;
    overlay.danger = danger_;
    overlay.map_frame = frame_ < frames_ ? std::optional(frame_) : std::nullopt;
}

std::string MapShow::title() const { return map_ ? "Where it ends up" : "Where he is in danger"; }

std::string MapShow::text() const {
    if (map_) return summary(*map_);
    if (danger_->is_done()) return summary(*danger_);
    return fmt::format("Trying every start against each tile: {:.0f}%\n", 100 * progress());
}

double MapShow::progress() const {
    return map_ ? 1
                : static_cast<double>(danger_->caught.size()) / static_cast<double>(danger_->tiles.size());
}

}  // namespace waka::cabinet

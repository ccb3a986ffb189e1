#include "lab/lessons/take.hpp"

#include <algorithm>

#include "lab/half_frames.hpp"
#include "replay/opening.hpp"
#include "replay/recording.hpp"

namespace waka::lab {

using namespace ghosts;

Take::Take(const board::Machine& power_on)
    : timeline_(quiet_copy(power_on), {}, replay::Timeline::Snapshots::Off) {
    timeline_.watch_aims();
}

const Turn* Take::turn_now(Ghost ghost) const {
    const std::optional<Turn>& turn = lab_.last_turn(ghost);
    return turn && turn->frame == watcher().frame() ? &*turn : nullptr;
}

void Take::start_game(int level) {
    const u64 first = frame();
    if (!replay::start_game(timeline_, level))
        throw CannotShow("coins and the start button lead to no maze with Pac-Man's RAM layout");
    cut_from(first);
    look();
    maze_ = std::make_shared<const Maze>(ram());
}

void Take::start_with(std::initializer_list<Ghost> cast, Mode phase) {
    start_game();
    arrange(HoldPhase{phase});
    for (const Ghost ghost : kGhosts) {
        if (std::ranges::count(cast, ghost) == 0) arrange(Remove{ghost});
    }
}

void Take::change(const replay::Change& change) {
    timeline_.edit(change);
    look();
}

void Take::stand_pacman(Pose pose) {
    place_pacman(pose);
    if (!is_still(ram(), Actor::Pacman)) arrange(Still{Actor::Pacman});
}

void Take::push_stick(std::optional<Direction> way) {
    using namespace board::button;
    timeline_.hold(way ? std::array{kRight, kDown, kLeft, kUp}[static_cast<int>(*way)] : 0);
}

void Take::steer_to(Tile goal) {
    if (const std::optional<Direction> way = maze().way_to(pacman_tile(ram()), goal)) push_stick(way);
}

bool Take::run(u64 frames) {
    const u64 end = frame() + frames;
    return frames == 0 || run_until(frames, [&] { return frame() == end; });
}

bool Take::run_until(u64 most, const std::function<bool()>& is_there) {
    for (; most > 0; --most) {
        timeline_.run_frame();
        look();
        if (!watcher().in_play() || dying(ram())) return false;
        if (is_there()) return true;
    }
    return false;
}

const Turn* Take::run_to_turn(Ghost ghost, u64 most, const std::function<bool(const Turn&)>& test) {
    const auto has_turned = [&] { return turn_now(ghost) != nullptr && test(*turn_now(ghost)); };
    return run_until(most, has_turned) ? turn_now(ghost) : nullptr;
}

std::vector<HalfFrame> Take::run_by_half_frames() {
    std::vector<HalfFrame> halves =
        watch_half_frames(timeline_, replay::Moment::end_of_frame(frame()), half_frames_);
    look();
    return halves;
}

bool Take::try_scenes(int tries, const std::function<bool(Take&, Dice&)>& scene) {
    Dice dice;
    for (; tries > 0; --tries) {
        Take attempt = *this;
        if (!scene(attempt, dice)) continue;
        *this = std::move(attempt);
        return true;
    }
    return false;
}

void Take::find_scene(int tries, std::string_view failure, const std::function<bool(Take&, Dice&)>& scene) {
    if (!try_scenes(tries, scene)) throw CannotShow(std::string(failure));
}

void Take::show(std::optional<Ghost> only, std::initializer_list<Layer> layers) {
    style_ = {only, layers};
    style_.set(Layer::Legend, true);
}

Lesson Take::finish(const Topic& topic, const roms::RomSet& set) const {
    // What goes by too quickly to be read stays for the pause that follows it.
    constexpr u64 kFramesToRead = 90;
    std::vector<Lesson::Step> steps = steps_;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Lesson::Step& before = steps[i - 1];
        if (steps[i].pauses && !before.pauses && steps[i].frame - before.frame < kFramesToRead)
            steps[i].text.insert(0, before.text + ' ');
    }
    return {&topic, replay::recording_of(timeline_, set), steps, cuts_};
}

}  // namespace waka::lab

#include <fmt/format.h>

#include <algorithm>

#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

constexpr int kGap = 7;  // tiles, at most
constexpr u64 kMostFramesToMeet = 90;

/// Sends Pac-Man and Blinky at each other, the one a few frames after the other.
bool set_on_course(Take& scene, Dice& dice, Pose start, bool blue) {
    const u64 first = scene.frame();
    scene.place(Ghost::Blinky, {ahead_of(start, kGap - dice.below(3)), opposite(start.way)});
    if (blue) scene.change(replay::Poke{address::kBlue, 1});
    scene.place_pacman(start);
    scene.push_stick(start.way);
    if (!scene.run(dice.below(16))) return false;
    scene.place_pacman(start);
    scene.cut_from(first);
    return true;
}

/// Runs to just before the frame in which something happens, which is first tried on a copy.
bool run_up_to(Take& scene, const std::function<bool(const Take&)>& happens) {
    Take copy = scene;
    copy.run_until(kMostFramesToMeet, [&] { return happens(copy); });
    constexpr u64 kLeadFrames = 2;
    return happens(copy) && copy.frame() > scene.frame() + kLeadFrames &&
           scene.run(copy.frame() - scene.frame() - kLeadFrames);
}

/// Goes on by half-frames to the first that passes the test, and pauses on it and on the one before.
bool magnify(Take& scene, bool (*test)(const HalfFrame&), std::string_view before,
             const std::function<std::string(const HalfFrame&)>& tell) {
    constexpr int kMostFrames = 4;
    Take scout = scene;
    std::vector<HalfFrame> halves;
    for (int frame = 0; frame < kMostFrames; ++frame) {
        for (const HalfFrame& half : scout.run_by_half_frames()) halves.push_back(half);
    }
    const auto found = std::ranges::find_if(halves, test);
    if (found == halves.end() || found == halves.begin()) return false;
    for (const auto half : {found - 1, found}) {
        scene.run(half->frame + 1 - scene.frame());
        scene.pause_on(half == found ? tell(*half) : std::string(before), *half);
    }
    return true;
}

bool is_unnoticed_swap(const HalfFrame& half) {
    return half.of(Ghost::Blinky).swapped && half.of(Ghost::Blinky).tile_compared && !half.hit &&
           half.boxes_overlap(Ghost::Blinky);
}

bool is_tile_hit(const HalfFrame& half) { return half.tile_check_hit(Ghost::Blinky); }

bool is_swap_caught(const HalfFrame& half) {
    return half.of(Ghost::Blinky).swapped && half.pixel_check_hit(Ghost::Blinky);
}

}  // namespace

void pass_through(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Chase);
    take.show(Ghost::Blinky, {Layer::Tiles});
    const std::vector<Pose> starts = corridors(take, kGap);
    Pose start;
    take.find_scene(600, "Pac-Man did not pass through Blinky in any meeting", [&](Take& scene, Dice& dice) {
        start = dice.pick(starts);
        if (!set_on_course(scene, dice, start, false)) return false;
        scene.say("Pac-Man and Blinky meet head-on. The white squares are their tiles.");
        const auto tell = [](const HalfFrame& half) {
            return fmt::format(
                "Half a frame later each has moved a pixel, and they have swapped tiles. The check "
                "compares {} with {}, and again finds nothing. Bounding boxes would have caught it.",
                words_for(half.of(Ghost::Blinky).tile), words_for(half.pacman_tile));
        };
        return run_up_to(scene, [](const Take& copy) { return copy.watcher().pass_through(); }) &&
               fright_frames_left(scene.ram()) == 0 &&
               magnify(scene, is_unnoticed_swap,
                       "They are one pixel apart, but on two sides of a tile's edge. The tiles differ, so "
                       "there is no hit.",
                       tell) &&
               scene.run(45);
    });
    take.try_scenes(50, [&](Take& scene, Dice& dice) {
        if (!set_on_course(scene, dice, start, false)) return false;
        scene.say("They meet here again, but a little out of step.");
        const auto tell = [](const HalfFrame& half) {
            return fmt::format(
                "This time only one of them crosses the edge, so both are on {}. That is how it usually "
                "ends.",
                words_for(half.pacman_tile));
        };
        return run_up_to(scene, [](const Take& copy) { return dying(copy.ram()); }) &&
               magnify(scene, is_tile_hit, "Again they are on neighbouring tiles.", tell);
    });
}

void blue_check(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Chase);
    take.show(Ghost::Blinky, {Layer::Tiles, Layer::Timers});
    take.find_scene(20, "no energizer frightened Blinky", [](Take& scene, Dice& dice) {
        const Tile energizer = dice.pick(energizers(scene));
        scene.place_pacman(dice.pick(starts_around(scene, energizer, 3, 4)));
        scene.say("Pac-Man eats an energizer.");
        return eat_energizer(scene, energizer) && scene.run(30);
    });
    const std::vector<Pose> starts = corridors(take, kGap);
    take.find_scene(
        1500, "no second check caught a blue ghost that swapped tiles with Pac-Man",
        [&](Take& scene, Dice& dice) {
            const Pose start = dice.pick(starts);
            if (!set_on_course(scene, dice, start, true)) return false;
            scene.say("Now he meets Blinky head-on. The small blue square is the reach of the second check.");
            const auto is_hit_from_behind = [&](const Take& copy) {
                return was_hit(copy.ram(), Ghost::Blinky) &&
                       neighbour(collision_tile(copy.ram(), Ghost::Blinky), start.way) ==
                           pacman_tile(copy.ram());
            };
            const auto tell = [](const HalfFrame& half) {
                const Pair offset = half.offset_of(Ghost::Blinky);
                return fmt::format(
                    "They have swapped tiles, and the tile check misses. But the differences are now {} and "
                    "{}, both under 4, so the second check hits and Blinky is eaten.",
                    offset.v, offset.h);
            };
            return run_up_to(scene, is_hit_from_behind) &&
                   magnify(scene, is_swap_caught,
                           "The second check takes Pac-Man's pixel from the ghost's, in bytes. One pixel to "
                           "his right "
                           "comes out as 255, not -1, so it misses on this side.",
                           tell) &&
                   scene.run(90);
        });
}

}  // namespace waka::lab::lessons

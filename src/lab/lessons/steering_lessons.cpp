#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

int distance_by(const Turn& turn, Direction way) {
    return squared_distance(neighbour(turn.tile, way), *turn.target);
}

bool is_tie(const Turn& turn) {
    return std::ranges::any_of(turn.ways, [&](const Candidate& way) {
        return way.bar == Candidate::Bar::None && way.way != turn.taken &&
               distance_by(turn, way.way) == distance_by(turn, turn.taken);
    });
}

/// Such as "68 going left and 104 going right".
std::string distances_of(const Turn& turn) {
    std::vector<std::string> each;
    for (const Candidate& way : turn.ways) {
        if (way.bar == Candidate::Bar::None)
            each.push_back(fmt::format("{} going {}", distance_by(turn, way.way), name_of(way.way)));
    }
    return fmt::format("{} and {}", fmt::join(std::span(each).first(each.size() - 1), ", "), each.back());
}

/// The junctions that a ghost comes to from a zone, each with a way to come.
std::vector<Pose> closed_junctions(const Take& take) {
    std::vector<Pose> junctions;
    for (const Pose at : take.maze().starts()) {
        const Pose back{at.tile, opposite(at.way)};
        const auto is_open = [&](Pose pose, int tiles) { return take.maze().has(ahead_of(pose, tiles)); };
        const Pose up{at.tile, Direction::Up};
        if (ahead_of(at, 1).y == at.tile.y && is_no_turn_zone(take.ram(), ahead_of(back, 1)) &&
            is_open(back, 1) && is_open(back, 2) && is_open(up, 1) && is_open(up, 2) && is_open(up, 3))
            junctions.push_back(at);
    }
    return junctions;
}

void paint_out_zones(Take& take) {
    const auto colour_address = [](Tile tile) {
        return static_cast<u16>(tile_address(tile) + board::kColourRam - board::kTileRam);
    };
    const u8 plain = take.machine().peek(colour_address(take.maze().tiles().front()));
    for (const Tile tile : take.maze().tiles()) {
        if (is_no_turn_zone(take.ram(), tile)) take.change(replay::Poke{colour_address(tile), plain});
    }
}

}  // namespace

void choice(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Chase);
    if (take.watcher().deviation(Ghost::Blinky).own_steering)
        throw CannotShow("its Blinky does not always take the way that is nearest to his target");
    take.show(Ghost::Blinky, {Layer::Targets, Layer::Distances});
    take.find_scene(400, "Blinky never came to a tie", [](Take& scene, Dice& dice) {
        const Tile pacman = dice.pick(inner_tiles(scene));
        scene.stand_pacman({pacman, Direction::Left});
        scene.place(Ghost::Blinky, dice.pick(starts_around(scene, pacman, 11, 16)));
        scene.say("Here is Blinky alone, and Pac-Man stands still. Blinky decides each turn one tile early.");
        const auto next_fork = [&] {
            return scene.run_to_turn(Ghost::Blinky, 120,
                                     [](const Turn& turn) { return turn.open_ways() > 1; });
        };
        const auto is_clear = [](const Turn* turn) {
            return turn != nullptr && turn->target && turn->follows_rules() &&
                   distance_by(*turn, turn->taken) > 12;
        };
        const Turn* fork = scene.run(40) ? next_fork() : nullptr;
        if (!is_clear(fork) || is_tie(*fork)) return false;
        scene.pause_on(
            fmt::format("At {} he takes the squared distance to his target from each open way: {}. So he "
                        "goes {}, whatever walls lie beyond.",
                        words_for(fork->tile), distances_of(*fork), name_of(fork->taken)));
        fork = next_fork();
        if (!is_clear(fork) || !is_tie(*fork)) return false;
        scene.pause_on(
            fmt::format("At {} there is a tie: {}. Ties go up, then left, then down, so he goes {}.",
                        words_for(fork->tile), distances_of(*fork), name_of(fork->taken)));
        return scene.run(30);
    });
}

void no_turn_zones(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Chase);
    const std::vector<Pose> junctions = closed_junctions(take);
    if (junctions.empty()) throw CannotShow("its maze has no junction in a no-turn zone");
    take.show(Ghost::Blinky, {Layer::Paths, Layer::Targets, Layer::Zones});
    take.find_scene(20, "its Blinky does not keep to the zones", [&](Take& scene, Dice& dice) {
        const Pose junction = dice.pick(junctions);
        const auto send_blinky = [&] {
            scene.place(Ghost::Blinky, {ahead_of({junction.tile, opposite(junction.way)}, 2), junction.way});
            return scene.run_until(40,
                                   [&] { return look_ahead(scene.ram(), Ghost::Blinky) == junction.tile; });
        };
        scene.stand_pacman({ahead_of({junction.tile, Direction::Up}, 3), Direction::Down});
        scene.say("The green strips are the zones.");
        if (!send_blinky() || scene.turn_now(Ghost::Blinky) != nullptr) return false;
        scene.pause_on(
            fmt::format("Pac-Man is three tiles straight up from {}. But Blinky comes there from a zone, "
                        "so he is not asked, and goes straight on.",
                        words_for(junction.tile)));
        if (!scene.run_until(40, [&] { return tile(scene.ram(), Ghost::Blinky) == ahead_of(junction, 1); }) ||
            !scene.run(20))
            return false;
        paint_out_zones(scene);
        if (!send_blinky() || next_direction(scene.ram(), Ghost::Blinky) != Direction::Up) return false;
        scene.pause_on(
            fmt::format("A zone is only a colour code, {:02x}, which looks like any other. The lab has now "
                        "painted it out, and from the same place Blinky turns up.",
                        kNoTurnColour));
        return scene.run(20);
    });
}

}  // namespace waka::lab::lessons

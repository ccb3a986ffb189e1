#include "ghosts/sandbox/arrangement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ghosts/steering.hpp"

namespace waka::ghosts {
namespace {

/// Enough for a death in the demo, and all of the attract mode that follows it.
constexpr int kMostFramesToNextLife = 6000;

using Refusal = std::optional<UserError>;

/// The RAM as the program sets it up for a life on this level, found by losing one on a copy.
std::optional<RamDump> fresh_life(const board::Machine& machine) {
    std::optional<board::Machine> copy = empty_stage(machine);
    if (!copy) return std::nullopt;
    copy->poke(address::kLives, 2);
    copy->poke(address::kParkedLives, 0);
    for (const Actor actor : {Actor::Pacman, Actor::Blinky}) put(*copy, actor, {kHouseDoor});
    bool life_ended = false;
    for (int frame = 0; frame < kMostFramesToNextLife; ++frame) {
        copy->run_frame();
        const RamDump ram = copy->state().dump_ram();
        if (life_ended && in_play(ram)) return ram;
        life_ended = life_ended || !in_play(ram);
    }
    return std::nullopt;
}

class Arranger {
public:
    Arranger(board::Machine& machine, std::string_view place)
        : machine_(machine), ram_(machine.state().dump_ram()), place_(place) {}

    Refusal check_play() const {
        const u64 frame = machine_.state().frame;
        if (!in_play(ram_)) {
            return UserError(place_,
                             fmt::format("no maze is in play at frame {}{}", frame,
                                         booted(ram_) ? ""
                                                      : ": the program is still starting, or does "
                                                        "not keep Pac-Man's RAM layout"),
                             "Wait until the actors move: `game.in_play` is true then.");
        }
        if (!dying(ram_)) return std::nullopt;
        return UserError(place_, fmt::format("Pac-Man is dying at frame {}", frame),
                         "Do it before he is caught, or in his next life.");
    }

    Refusal operator()(const Place& place) {
        if (Refusal refusal = refusal_of(place.pose.tile, ram_, place_)) return refusal;
        if (const std::optional<Ghost> ghost = ghost_of(place.actor)) {
            if (Refusal refusal = check_exit(place.pose)) return refusal;
            if (Refusal refusal = check_not_eaten(*ghost)) return refusal;
            if (Refusal refusal = is_removed(ram_, *ghost) ? restore_speeds(place.actor) : std::nullopt)
                return refusal;
        }
        put(machine_, place.actor, place.pose);
        return std::nullopt;
    }

    Refusal operator()(const Still& still) {
        set_pace(machine_, still.actor, Pace::Still);
        return std::nullopt;
    }

    Refusal operator()(const Free& free) {
        if (const auto ghost = ghost_of(free.actor); ghost && is_removed(ram_, *ghost)) {
            return UserError(place_, fmt::format("{} has been removed", name_of(*ghost)),
                             "Place it to bring it back.");
        }
        return is_still(ram_, free.actor) ? restore_speeds(free.actor) : std::nullopt;
    }

    Refusal operator()(const Remove& remove) {
        if (Refusal refusal = check_not_eaten(remove.ghost)) return refusal;
        take_away(machine_, remove.ghost);
        return std::nullopt;
    }

    Refusal operator()(const HoldPhase& hold) {
        if (hold.phase) {
            hold_phase(machine_, *hold.phase);
            return std::nullopt;
        }
        const std::optional<RamDump> fresh = fresh_life(machine_);
        if (!fresh) return no_next_life();
        hold_phase(machine_, Mode::Scatter);
        poke_word(machine_, address::kPhaseEnds, word_at(*fresh, address::kPhaseEnds));
        return std::nullopt;
    }

private:
    Refusal check_exit(Pose pose) const {
        const Maze maze(ram_);
        if (maze.is_open(pose)) return std::nullopt;
        std::vector<std::string_view> open;
        for (const Direction way : kDirections) {
            if (maze.is_open({pose.tile, way})) open.push_back(name_of(way));
        }
        return UserError(place_,
                         fmt::format("a ghost cannot go {} from {}: there is a wall", name_of(pose.way),
                                     words_for(pose.tile)),
                         fmt::format("Send it {}.", fmt::join(open, " or ")));
    }

    /// The program is about to turn it into eyes, wherever it is by then.
    Refusal check_not_eaten(Ghost ghost) const {
        if (!was_hit(ram_, ghost)) return std::nullopt;
        return UserError(place_, fmt::format("{} has just been eaten", name_of(ghost)),
                         "Wait a second, until its score has gone.");
    }

    Refusal restore_speeds(Actor actor) {
        const std::optional<RamDump> fresh = fresh_life(machine_);
        if (!fresh) return no_next_life();
        copy_speeds(machine_, actor, *fresh);
        return std::nullopt;
    }

    [[nodiscard]] UserError no_next_life() const {
        return {place_, "a copy of this program did not start another life, from which to take its settings",
                "Go back to before they were changed."};
    }

    board::Machine& machine_;
    const RamDump ram_;
    std::string_view place_;
};

}  // namespace

std::optional<UserError> refusal_of(Tile tile, const RamDump& ram, std::string_view place) {
    if (!is_in_maze_area(tile)) {
        return UserError(
            place, fmt::format("{} is outside the maze", words_for(tile)),
            fmt::format("Give x from 0 to {}, and y from {} to {}.", kMazeWidth - 1, kMazeTop, kMazeBottom));
    }
    const Maze maze(ram);
    if (maze.has(tile)) return std::nullopt;
    const auto nearest =
        std::ranges::min_element(maze.tiles(), {}, [&](Tile each) { return squared_distance(each, tile); });
    return UserError(place,
                     words_for(tile) + (is_wall(ram, tile) ? " is a wall" : " is walled off from the maze"),
                     nearest == maze.tiles().end()
                         ? "This maze has no open tile."
                         : fmt::format("The nearest open tile is {},{}.", nearest->x, nearest->y));
}

std::optional<UserError> arrange(const Arrangement& arrangement, board::Machine& machine,
                                 std::string_view place) {
    Arranger arranger(machine, place);
    if (Refusal refusal = arranger.check_play()) return refusal;
    return std::visit(arranger, arrangement);
}

}  // namespace waka::ghosts

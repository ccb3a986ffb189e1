#pragma once

#include <span>
#include <string>
#include <variant>

#include "base/error.hpp"
#include "ghosts/sandbox/pokes.hpp"

/// What a user can do to a game in the sandbox, from a script, the debugger or the window.
namespace waka::ghosts {

/// A removed ghost comes back, and moves again.
struct Place {
    Actor actor;
    Pose pose;
    bool operator==(const Place&) const = default;
};

struct Still {
    Actor actor;
    bool operator==(const Still&) const = default;
};

/// Undoes Still.
struct Free {
    Actor actor;
    bool operator==(const Free&) const = default;
};

struct Remove {
    Ghost ghost;
    bool operator==(const Remove&) const = default;
};

/// Scatter or Chase. Without one, the phase timer starts afresh.
struct HoldPhase {
    std::optional<Mode> phase;
    bool operator==(const HoldPhase&) const = default;
};

using Arrangement = std::variant<Place, Still, Free, Remove, HoldPhase>;

/// The first word of each, in the same order.
constexpr std::array<std::string_view, 5> kArrangementWords{"place", "still", "free", "remove", "phase"};
constexpr std::array<std::string_view, 3> kPhaseWords{"scatter", "chase", "timed"};

/// Both take any letter case, and throw a UserError that blames `place`. `words[0]` is one of the above.
Arrangement parse_arrangement(std::span<const std::string_view> words, std::string_view place);
Pose parse_pose(std::string_view text, std::string_view place);  // X,Y,DIRECTION
Tile parse_tile(std::string_view text, std::string_view place);
Direction parse_direction(std::string_view word, std::string_view place);
Ghost parse_ghost(std::string_view word, std::string_view place);

std::string format_arrangement(const Arrangement& arrangement);

/// Why nobody can stand there, if that is so.
std::optional<UserError> refusal_of(Tile tile, const RamDump& ram, std::string_view place);

/// Does it to a machine between frames, or changes nothing and says why not.
std::optional<UserError> arrange(const Arrangement& arrangement, board::Machine& machine,
                                 std::string_view place);

}  // namespace waka::ghosts

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "ghosts/sandbox/arrangement.hpp"

namespace waka::ghosts {
namespace {

using Words = std::span<const std::string_view>;

constexpr u64 kLargestCoordinate = 999;
constexpr std::array<std::string_view, 5> kExamples{"place blinky 21,8 down", "still pacman", "free pacman",
                                                    "remove inky", "phase chase"};

std::size_t index_among(Words choices, std::string_view word, std::string_view what, std::string_view place) {
    const auto found = std::ranges::find(choices, lower_case(word));
    if (found != choices.end()) return found - choices.begin();
    throw UserError(place, fmt::format("{} is not {}", quote(word), what),
                    fmt::format("{}Use one of: {}.", did_you_mean(word, choices), fmt::join(choices, " ")));
}

Actor parse_actor(std::string_view word, std::string_view place) {
    return static_cast<Actor>(index_among(kActorNames, word, "Pac-Man or a ghost", place));
}

std::optional<int> parse_coordinate(std::string_view text) {
    text = trim(text);
    const bool is_negative = text.starts_with('-');
    const std::optional<u64> size = parse_digits(text.substr(is_negative ? 1 : 0), 10);
    if (!size || *size > kLargestCoordinate) return std::nullopt;
    return static_cast<int>(*size) * (is_negative ? -1 : 1);
}

struct ArrangementText {
    std::string operator()(const Place& place) const {
        return fmt::format("{} {},{} {}", name_of(place.actor), place.pose.tile.x, place.pose.tile.y,
                           name_of(place.pose.way));
    }
    std::string operator()(const Still& still) const { return std::string(name_of(still.actor)); }
    std::string operator()(const Free& free) const { return std::string(name_of(free.actor)); }
    std::string operator()(const Remove& remove) const { return std::string(name_of(remove.ghost)); }
    std::string operator()(const HoldPhase& hold) const {
        return std::string(hold.phase ? name_of(*hold.phase) : kPhaseWords.back());
    }
};

}  // namespace

Tile parse_tile(std::string_view text, std::string_view place) {
    // The lab prints tiles in brackets, and they get pasted so.
    std::string_view bare = trim(text);
    if (bare.starts_with('(') && bare.ends_with(')')) bare = bare.substr(1, bare.size() - 2);
    const std::vector<std::string_view> parts = split(bare, ',');
    const auto x = parse_coordinate(parts.front()), y = parse_coordinate(parts.back());
    if (parts.size() == 2 && x && y) return {*x, *y};
    throw UserError(place, fmt::format("{} is not a tile", quote(text)),
                    "Write X,Y in decimal, counted from the top left, as in `21,8`.");
}

Direction parse_direction(std::string_view word, std::string_view place) {
    return static_cast<Direction>(index_among(kDirectionNames, trim(word), "a direction", place));
}

Ghost parse_ghost(std::string_view word, std::string_view place) {
    return kGhosts[index_among(kGhostNames, word, "a ghost", place)];
}

Pose parse_pose(std::string_view text, std::string_view place) {
    if (std::ranges::count(text, ',') != 2) {
        throw UserError(place, fmt::format("{} is not a tile and a direction", quote(text)),
                        "Write X,Y,DIRECTION, as in `15,23,up`.");
    }
    const std::size_t comma = text.rfind(',');
    return {parse_tile(text.substr(0, comma), place), parse_direction(text.substr(comma + 1), place)};
}

Arrangement parse_arrangement(Words words, std::string_view place) {
    const std::size_t kind = index_among(kArrangementWords, words.front(), "a way to arrange a game", place);
    const std::string_view verb = kArrangementWords[kind];
    if (verb == "place" ? words.size() < 4 : words.size() != 2) {
        throw UserError(place,
                        fmt::format("`{}` takes {}", verb,
                                    verb == "place" ? "an actor, a tile and a direction" : "one word"),
                        fmt::format("Write it as in `{}`.", kExamples[kind]));
    }
    if (verb == "still") return Still{parse_actor(words[1], place)};
    if (verb == "free") return Free{parse_actor(words[1], place)};
    if (verb == "remove") return Remove{parse_ghost(words[1], place)};
    if (verb == "phase") {
        constexpr std::array<std::optional<Mode>, 3> kHeld{Mode::Scatter, Mode::Chase, std::nullopt};
        return HoldPhase{kHeld[index_among(kPhaseWords, words[1], "a phase", place)]};
    }
    const std::string tile = fmt::format("{}", fmt::join(words.subspan(2, words.size() - 3), " "));
    return Place{parse_actor(words[1], place),
                 {parse_tile(tile, place), parse_direction(words.back(), place)}};
}

std::string format_arrangement(const Arrangement& arrangement) {
    return fmt::format("{} {}", kArrangementWords[arrangement.index()],
                       std::visit(ArrangementText{}, arrangement));
}

}  // namespace waka::ghosts

#include "ghosts/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "ghosts/steering.hpp"

namespace waka::ghosts {

/// All that a field can depend on.
struct FieldSubject {
    const Watcher& watcher;
    const RamDump& ram;
    Ghost ghost;
    std::size_t step;
};

enum class FieldKind : u8 { Number, Mode, Direction, NeverAbsent };

namespace {

using Value = std::optional<i64>;

template <class T>
Value member_of(const std::optional<T>& whole, int T::*member) {
    return whole ? Value((*whole).*member) : std::nullopt;
}

std::optional<Tile> step_of_path(const FieldSubject& s) {
    const std::vector<Tile> tiles = s.watcher.path(s.ghost);
    return s.step < tiles.size() ? std::optional(tiles[s.step]) : std::nullopt;
}

Value number_of(auto enumerator) { return static_cast<i64>(enumerator); }

}  // namespace

struct Field::Row {
    std::string_view name;
    FieldKind kind;
    Bounds bounds;
    Value (*read)(const FieldSubject&);
};

namespace {

using S = const FieldSubject&;
using K = FieldKind;

constexpr Field::Bounds kFlags{0, 1}, kBytes{0, 0xff}, kWords{0, 0xffff}, kCounts{0, INT32_MAX};
constexpr Field::Bounds kLevels{1, 256}, kStages{0, 2};
constexpr Tile kPair0000 = tile_of({0, 0}), kPairFfff = tile_of({0xff, 0xff});
constexpr Field::Bounds kAcross{kPairFfff.x, kPair0000.x}, kDown{kPair0000.y, kPairFfff.y};
constexpr Field::Bounds kModes{0, std::ssize(kModeNames) - 1}, kPhases{0, static_cast<i64>(Mode::Chase)};
constexpr Field::Bounds kWays{0, std::ssize(kDirectionNames) - 1};

// clang-format off
constexpr auto kGameFields = std::to_array<Field::Row>({
    {"level",              K::Number,      kLevels, [](S s) -> Value { return level(s.ram); }},
    {"phase",              K::Mode,        kPhases, [](S s) -> Value { return number_of(phase(s.ram).mode); }},
    {"phase_frames_left",  K::Number,      kWords,  [](S s) -> Value { return phase(s.ram).frames_left; }},
    {"fright_frames_left", K::Number,      kWords,  [](S s) -> Value { return fright_frames_left(s.ram); }},
    {"pass_through",       K::NeverAbsent, kFlags,  [](S s) -> Value { return s.watcher.pass_through(); }},
    {"pacman.tile.x",      K::Number,      kAcross, [](S s) -> Value { return pacman_tile(s.ram).x; }},
    {"pacman.tile.y",      K::Number,      kDown,   [](S s) -> Value { return pacman_tile(s.ram).y; }},
    {"pacman.direction",   K::Direction,   kWays,   [](S s) -> Value { return number_of(pacman_direction(s.ram)); }},
    {"game.booted",        K::NeverAbsent, kFlags,  [](S s) -> Value { return booted(s.ram); }},
    {"game.in_play",       K::NeverAbsent, kFlags,  [](S s) -> Value { return s.watcher.in_play(); }},
    {"game.score",         K::Number,      kCounts, [](S s) -> Value { return score(s.ram); }},
    {"game.lives",         K::Number,      kBytes,  [](S s) -> Value { return lives(s.ram); }},
    {"game.dots_eaten",    K::Number,      kBytes,  [](S s) -> Value { return dots_eaten(s.ram); }},
    {"game.dying",         K::Number,      kFlags,  [](S s) -> Value { return dying(s.ram); }},
    {"game.elroy",         K::Number,      kStages, [](S s) -> Value { return elroy(s.ram); }},
    {"game.no_dot_frames_left", K::Number, kWords,  [](S s) -> Value { return no_dot_frames_left(s.ram); }},
});

constexpr auto kGhostFields = std::to_array<Field::Row>({
    {"mode",             K::Mode,      kModes,  [](S s) -> Value { return number_of(mode(s.ram, s.ghost)); }},
    {"tile.x",           K::Number,    kAcross, [](S s) -> Value { return tile(s.ram, s.ghost).x; }},
    {"tile.y",           K::Number,    kDown,   [](S s) -> Value { return tile(s.ram, s.ghost).y; }},
    {"direction",        K::Direction, kWays,   [](S s) -> Value { return number_of(direction(s.ram, s.ghost)); }},
    {"look_ahead.x",     K::Number,    kAcross, [](S s) -> Value { return look_ahead(s.ram, s.ghost).x; }},
    {"look_ahead.y",     K::Number,    kDown,   [](S s) -> Value { return look_ahead(s.ram, s.ghost).y; }},
    {"next_direction",   K::Direction, kWays,   [](S s) -> Value { return number_of(next_direction(s.ram, s.ghost)); }},
    {"target.x",         K::Number,    kAcross, [](S s) { return member_of(s.watcher.target(s.ghost), &Tile::x); }},
    {"target.y",         K::Number,    kDown,   [](S s) { return member_of(s.watcher.target(s.ghost), &Tile::y); }},
    {"aimed.x",          K::Number,    kAcross, [](S s) { return member_of(s.watcher.aimed(s.ghost), &Tile::x); }},
    {"aimed.y",          K::Number,    kDown,   [](S s) { return member_of(s.watcher.aimed(s.ghost), &Tile::y); }},
    {"path.length",      K::Number,    kCounts, [](S s) -> Value { return std::ssize(s.watcher.path(s.ghost)); }},
    {"path.0.x",         K::Number,    kAcross, [](S s) { return member_of(step_of_path(s), &Tile::x); }},
    {"path.0.y",         K::Number,    kDown,   [](S s) { return member_of(step_of_path(s), &Tile::y); }},
    {"reversal_pending", K::Number,    kFlags,  [](S s) -> Value { return reversal_pending(s.ram, s.ghost); }},
    {"house.dots",       K::Number,    kBytes,  [](S s) { return member_of(house_counter(s.ram, s.ghost), &HouseCounter::dots); }},
    {"house.limit",      K::Number,    kBytes,  [](S s) { return member_of(house_counter(s.ram, s.ghost), &HouseCounter::limit); }},
    {"tile_hit",         K::Number,    kFlags,  [](S s) -> Value { return tile_check_hits(s.ram, s.ghost); }},
    {"pixel_hit",        K::Number,    kFlags,  [](S s) -> Value { return pixel_check_hits(s.ram, s.ghost); }},
    {"pass_through",     K::Number,    kFlags,  [](S s) -> Value { return s.watcher.passed_through(s.ghost); }},
});
// clang-format on

const Field::Row* row_named(std::span<const Field::Row> rows, std::string_view name) {
    const auto found = std::ranges::find(rows, name, &Field::Row::name);
    return found != rows.end() ? &*found : nullptr;
}

}  // namespace

std::optional<Field> Field::named(std::string_view name) {
    if (const Row* row = row_named(kGameFields, name)) return Field(*row, Ghost::Blinky, 0);

    const std::vector<std::string_view> parts = split(name, '.');
    const std::optional<Ghost> ghost = parts.size() > 1 ? ghost_named(parts[0]) : std::nullopt;
    if (!ghost) return std::nullopt;
    std::string rest(name.substr(parts[0].size() + 1));
    std::optional<u64> step = 0;
    if (parts.size() == 4 && parts[1] == "path") {
        step = parse_digits(parts[2], 10);
        rest = fmt::format("path.0.{}", parts[3]);
    }
    const Row* row = row_named(kGhostFields, rest);
    return row != nullptr && step ? std::optional(Field(*row, *ghost, *step)) : std::nullopt;
}

std::optional<i64> Field::read(const Watcher& watcher) const {
    if (!watcher.in_play() && row_->kind != FieldKind::NeverAbsent) return std::nullopt;
    return row_->read({watcher, watcher.ram(), ghost_, step_});
}

std::string_view Field::word_for(i64 value) const {
    std::span<const std::string_view> words;
    if (row_->kind == FieldKind::Mode) words = kModeNames;
    if (row_->kind == FieldKind::Direction) words = kDirectionNames;
    return value >= 0 && value < std::ssize(words) ? words[value] : "";
}

bool Field::needs_aims() const {
    return std::ranges::any_of(std::array{"target.", "aimed.", "path."},
                               [this](const char* start) { return row_->name.starts_with(start); });
}

Field::Bounds Field::bounds() const { return row_->bounds; }

std::optional<i64> constant_named(std::string_view name) {
    for (const auto words : {std::span<const std::string_view>(kModeNames), {kDirectionNames}}) {
        const auto found = std::ranges::find(words, name);
        if (found != words.end()) return found - words.begin();
    }
    return std::nullopt;
}

std::span<const std::string_view> known_names() {
    static const std::vector<std::string> kNames = [] {
        std::vector<std::string> names(kModeNames.begin(), kModeNames.end());
        names.insert(names.end(), kDirectionNames.begin(), kDirectionNames.end());
        for (const Field::Row& row : kGameFields) names.emplace_back(row.name);
        for (const std::string_view ghost : kGhostNames) {
            for (const Field::Row& row : kGhostFields) names.push_back(fmt::format("{}.{}", ghost, row.name));
        }
        return names;
    }();
    static const std::vector<std::string_view> kViews(kNames.begin(), kNames.end());
    return kViews;
}

}  // namespace waka::ghosts

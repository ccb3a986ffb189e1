#pragma once

#include <span>
#include <string>

#include "ghosts/watcher.hpp"

/// The ghost line's fields by name, for the expression language.
namespace waka::ghosts {

/// A name that has been looked up, so that reading it is one call.
class Field {
public:
    /// `level`, `pinky.target.x`, `inky.path.length`, `inky.path.3.y` and so on.
    static std::optional<Field> named(std::string_view name);

    /// Absent while no maze is in play, and where the ghost line has null.
    /// Only `pass_through`, `game.booted` and `game.in_play` are never absent.
    [[nodiscard]] std::optional<i64> read(const Watcher& watcher) const;

    /// The word that a value stands for, such as "chase" or "left". Empty if the field is a plain number.
    [[nodiscard]] std::string_view word_for(i64 value) const;

    /// It is true to the program only if the watcher is given its Aims.
    [[nodiscard]] bool needs_aims() const;

    /// No value is outside these, whatever the RAM holds.
    struct Bounds {
        i64 least, most;
    };
    [[nodiscard]] Bounds bounds() const;

    struct Row;

private:
    Field(const Row& row, Ghost ghost, std::size_t step) : row_(&row), ghost_(ghost), step_(step) {}

    const Row* row_;
    Ghost ghost_;
    std::size_t step_;  // along the path
};

/// The value of `scatter`, `chase`, `frightened`, `eaten`, `house`, `right`, `down`, `left` or `up`.
std::optional<i64> constant_named(std::string_view name);

/// Every field and constant, for completion and hints. Step 0 stands for all the steps of a path.
std::span<const std::string_view> known_names();

}  // namespace waka::ghosts

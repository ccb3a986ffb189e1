#pragma once

#include <string_view>

namespace waka::ghosts {

/// A letter of the overlay's small capitals.
struct Glyph {
    static constexpr int kHeight = 5;

    /// Top row first, with a space between rows and `#` for a dot.
    std::string_view rows;

    [[nodiscard]] int width() const { return static_cast<int>(rows.size()) / kHeight; }
    [[nodiscard]] bool has_dot(int column, int row) const {
        return rows[row * (width() + 1) + column] == '#';
    }
};

/// Letters of either case, digits and `,-.:?/`. Anything else is a space.
Glyph glyph_of(char letter);

}  // namespace waka::ghosts

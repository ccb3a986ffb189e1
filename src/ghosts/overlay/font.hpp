#pragma once

#include <string_view>

namespace waka::ghosts {

/// Capitals that are 5 dots high, and ones as large as a game's own.
enum class Font : bool { Small, Large };

constexpr int height_of(Font font) { return font == Font::Small ? 5 : 7; }

struct Glyph {
    /// Top row first, with a space between rows and `#` for a dot.
    std::string_view rows;

    [[nodiscard]] int width() const { return static_cast<int>(rows.find(' ')); }
    [[nodiscard]] bool has_dot(int column, int row) const {
        return rows[row * (width() + 1) + column] == '#';
    }
};

/// Letters of either case, digits and `,-.:?/()%`. Anything else is a space.
Glyph glyph_of(char letter, Font font);

}  // namespace waka::ghosts

#pragma once

#include <span>
#include <string_view>

#include "board/video/picture.hpp"
#include "ghosts/overlay/font.hpp"

namespace waka::ghosts {

/// A place in the picture's own pixels, whatever the scale.
struct Point {
    float x = 0, y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] float length() const;
};

struct Ink {
    u32 rgb;
    float strength = 1;
    /// It glows on the picture's background only, so sprites and dots stay in front, and strokes join without
    /// seams.
    bool behind = false;

    [[nodiscard]] Ink faded(float factor) const { return {rgb, strength * factor, behind}; }
    [[nodiscard]] Ink in_background() const { return {rgb, strength, true}; }
};

/// The rows above this hold the scores, which nothing is drawn over.
constexpr int kScoresHeight = 16;

/// Smooth strokes and capitals on an enlarged picture. Whatever falls outside it is clipped.
class Canvas {
public:
    /// Fills `pixels` with the enlarged picture. With `turned`, all that is drawn is upside down.
    Canvas(const board::Picture& picture, int scale, std::span<u32> pixels, bool turned);

    void fill(Point corner, Point size, Ink ink);
    void frame(Point corner, Point size, float width, Ink ink);
    void line(Point from, Point to, float width, Ink ink);
    void dashed_line(Point from, Point to, float width, Ink ink);
    void disc(Point centre, float radius, Ink ink) { line(centre, centre, 2 * radius, ink); }

    /// With `dashes`, that many of them, turned by `spin` radians.
    void ring(Point centre, float radius, float width, Ink ink, int dashes = 0, float spin = 0);

    /// An open arrowhead whose tip is at `tip`. `heading` has length 1.
    void chevron(Point tip, Point heading, float size, float width, Ink ink);

    /// Text on a dark plate, centred on `centre` but kept inside the picture.
    void label(Point centre, std::string_view text, Ink ink, Font font = Font::Large);
    static Point label_size(std::string_view text, Font font = Font::Large);

    /// Bare text from its top left corner. It returns where the next word would start.
    Point write(Point corner, std::string_view text, Ink ink, Font font);

    /// The thinnest stroke that is still crisp.
    [[nodiscard]] float hairline() const {
        return static_cast<float>(thinnest_) / static_cast<float>(scale_);
    }

private:
    void plot(int x, int y, Ink ink, float coverage);
    void fill_pixels(int left, int top, int right, int bottom, Ink ink);
    [[nodiscard]] int to_pixels(float length) const;

    std::span<u32> pixels_;
    int scale_, width_, height_;
    int thinnest_;  // in pixels
    bool turned_;
    u32 background_;
    std::array<std::array<bool, board::Picture::kWidth>, board::Picture::kHeight> is_bare_;
};

}  // namespace waka::ghosts

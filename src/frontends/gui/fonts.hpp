#pragma once

struct ImFont;

namespace waka::gui {

struct Fonts {
    ImFont* fixed = nullptr;  // Dear ImGui's default: fixed pitch, and one size whatever the window's
    ImFont* body = nullptr;
    ImFont* small = nullptr;
    ImFont* title = nullptr;
    float em = 0;  // the height of `body`, of which each length in the menu is a multiple
};

/// The `em` at which the menu suits a window of that size, in units that `zoom` has enlarged. The zoom takes
/// effect only as far as the menu still fits.
float em_for(float width, float height, float zoom);

/// The nearest density at which `fixed` is a whole number of pixels high.
float sharp_density(float density);

/// Fills Dear ImGui's atlas afresh, for a window with `density` pixels to each of its units.
/// The faces are the system's DejaVu, or failing that Dear ImGui's own.
Fonts load_fonts(float em, float density);

}  // namespace waka::gui

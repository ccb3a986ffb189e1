#include "frontends/gui/fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "frontends/gui/imgui_version.hpp"
#include "host/system_font.hpp"

namespace waka::gui {
namespace {

constexpr float kFixedFontSize = 14;

// Latin, Greek and Cyrillic, for the names of files.
constexpr std::array<ImWchar, 7> kGlyphRanges{0x20, 0x17f, 0x391, 0x3c9, 0x400, 0x45f, 0};

ImFont* add_font(FontStyle style, float pixels) {
    static std::array files{system_font(FontStyle::Plain), system_font(FontStyle::Bold),
                            system_font(FontStyle::Fixed)};
    Bytes& file = files[static_cast<std::size_t>(style)];
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (file.empty()) return atlas.AddFontDefault(&config);
    config.FontDataOwnedByAtlas = false;
    return atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), config.SizePixels, &config,
                                      kGlyphRanges.data());
}

}  // namespace

float em_for(float width, float height, float zoom) {
    const float suitable = std::clamp(std::min(width / 31, height / 36) * zoom, 10.0F, 56.0F);
    const float most = std::max(std::min(width / 24, height / 18), 10 / zoom);
    return std::round(std::min(suitable, most));
}

float sharp_density(float density) { return std::round(kFixedFontSize * density) / kFixedFontSize; }

Fonts load_fonts(float em, float density) {
    ImGui::GetIO().Fonts->Clear();
    const Fonts fonts{
        add_font(FontStyle::Fixed, kFixedFontSize * density),
        add_font(FontStyle::Plain, em * density),
        add_font(FontStyle::Plain, em * 0.8F * density),
        add_font(FontStyle::Bold, em * 1.6F * density),
        em,
    };
    scale_fonts(1 / density);
    return fonts;
}

}  // namespace waka::gui

#include "frontends/gui/fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "host/files.hpp"

namespace waka::gui {
namespace {

constexpr float kFixedFontSize = 14;

// Where Debian, Fedora and Arch keep them.
constexpr std::array kFontFolders{"/usr/share/fonts/truetype/dejavu", "/usr/share/fonts/dejavu-sans-fonts",
                                  "/usr/share/fonts/dejavu-sans-mono-fonts", "/usr/share/fonts/TTF"};

// Latin, Greek and Cyrillic, for the names of files.
constexpr std::array<ImWchar, 7> kGlyphRanges{0x20, 0x17f, 0x391, 0x3c9, 0x400, 0x45f, 0};

ImFont* add_font(const char* file_name, float pixels) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    for (const char* folder : kFontFolders) {
        const Path path = Path(folder) / file_name;
        if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
            return atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, kGlyphRanges.data());
        }
    }
    return atlas.AddFontDefault(&config);
}

}  // namespace

float em_for(float width, float height) {
    return std::round(std::clamp(std::min(width / 31, height / 36), 10.0F, 56.0F));
}

Fonts load_fonts(float em, float density) {
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().FontGlobalScale = 1 / density;
    return {
        add_font("DejaVuSansMono.ttf", kFixedFontSize * density),
        add_font("DejaVuSans.ttf", em * density),
        add_font("DejaVuSans.ttf", em * 0.8F * density),
        add_font("DejaVuSans-Bold.ttf", em * 1.6F * density),
        em,
    };
}

}  // namespace waka::gui

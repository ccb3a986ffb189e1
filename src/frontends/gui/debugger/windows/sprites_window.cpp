#include <fmt/format.h>

#include "board/video/sprites.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

using board::Sprite;

void draw_sprite_registers(Session& session, Textures& textures) {
    constexpr int kScale = 2;
    constexpr float kSide = kScale * Sprite::kSize;
    const board::State& state = session.state();
    Canvas canvas(session.machine().roms().graphics, Sprite::kSize, Sprite::kSize * Sprite::kCount, 0);
    for (int number = 0; number < Sprite::kCount; ++number) {
        const Sprite sprite = Sprite::read(state, number);
        canvas.sprite({0, Sprite::kSize * number}, sprite.picture(), sprite.colour, sprite.mirrored_along(),
                      sprite.mirrored_across());
    }
    ImTextureID strip = canvas.upload(textures, Textures::Slot::Sprites, kScale);

    if (!ImGui::BeginTable("sprites", ImGui::GetContentRegionAvail().x >= columns(52) ? 2 : 1)) return;
    for (int number = 0; number < Sprite::kCount; ++number) {
        const Sprite sprite = Sprite::read(state, number);
        const Pixel corner = corner_of_sprite(state, number);
        const bool is_fetched =
            number >= board::first_sprite(state.timing) && number <= board::last_sprite(state.timing);
        ImGui::TableNextColumn();
        ImGui::BeginGroup();
        const float top = static_cast<float>(number) / Sprite::kCount;
        ImGui::Image(strip, {kSide, kSide}, {0, top}, {1, top + 1.0F / Sprite::kCount});
        ImGui::SameLine();
        label(is_fetched ? ink::kText : ink::kDim,
              fmt::format("{}: x {}, y {}\nart {:02x} colour {:02x} {}{}", number, corner.x, corner.y,
                          sprite.picture(), sprite.colour, sprite.mirrored_across() ? "H" : "",
                          sprite.mirrored_along() ? "V" : ""));
        ImGui::EndGroup();
        if (!ImGui::IsItemHovered()) continue;
        session.sprite_to_outline = number;
        tooltip(fmt::format("{:04x}: {:02x} {:02x}\n{:04x}: {:02x} {:02x}{}",
                            board::kSpriteAttributes + 2 * number, sprite.attributes, sprite.colour,
                            board::kSpriteXy + 2 * number, sprite.across, sprite.along,
                            is_fetched ? "" : "\nThe board has no time to draw this one."));
    }
    ImGui::EndTable();
}

}  // namespace

Pixel corner_of_sprite(const board::State& state, int number) {
    const Sprite sprite = Sprite::read(state, number);
    return {board::Picture::kWidth - Sprite::kSize - sprite.first_line(number),
            sprite.first_pixel() + 8 * Sprite::kFirstCell};
}

void SpritesWindow::draw(Session& session, Textures& textures) {
    draw_sprite_registers(session, textures);
    ImGui::Separator();
    const auto paint = [](Canvas& canvas, Pixel corner, int picture, u8 colour) {
        canvas.sprite(corner, picture, colour);
    };
    sheet_.draw(session, textures,
                {.kind = debug::kSpriteArt,
                 .slot = Textures::Slot::SpriteSheet,
                 .paint = paint,
                 .keeps_height = true});
}

}  // namespace waka::gui::debugger

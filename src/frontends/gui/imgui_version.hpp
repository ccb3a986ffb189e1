#pragma once

#include <imgui.h>

/// All that differs between Dear ImGui 1.86 and 1.92. No other file asks which one it has.
namespace waka::gui {

/// A key is given by its USB usage number. Those that the panels have no use for are ignored.
void feed_key(int usage, bool down);

struct Modifiers {
    bool ctrl, shift, alt, super;
};
void feed_modifiers(Modifiers held);

void feed_pointer(ImVec2 place);
void feed_button(ImGuiMouseButton button, bool down);
void feed_wheel(ImVec2 steps);

/// Call it once for a new context. Each frame then takes all that has been fed since the last.
void prepare_input();

bool key_pressed(ImGuiKey key);
bool function_key_pressed(int number, bool repeats);

/// Makes `WantTextInput` true in the next frame, as a text field does.
void claim_typing();

/// Call it once the atlas is filled: fonts are shown at `scale` times the size at which they were added.
void scale_fonts(float scale);
float height_of(const ImFont* font);

/// An ImTextureID is a pointer up to 1.91.3, and then an integer.
ImTextureID id_of_texture(void* texture);
void* texture_of_id(ImTextureID id);

}  // namespace waka::gui

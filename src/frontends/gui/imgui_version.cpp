#include "frontends/gui/imgui_version.hpp"

#include <imgui_internal.h>

#include <array>
#include <cstdint>
#include <utility>

namespace waka::gui {
namespace {

constexpr int kUsageOfF1 = 58;

#if IMGUI_VERSION_NUM < 18700
constexpr ImGuiKey kKeypadEnter = ImGuiKey_KeyPadEnter;
#else
constexpr ImGuiKey kKeypadEnter = ImGuiKey_KeypadEnter;
#endif

constexpr auto kKeyUsages = std::to_array<std::pair<ImGuiKey, int>>({
    {ImGuiKey_A, 4},          {ImGuiKey_C, 6},           {ImGuiKey_V, 25},         {ImGuiKey_X, 27},
    {ImGuiKey_Y, 28},         {ImGuiKey_Z, 29},          {ImGuiKey_Enter, 40},     {ImGuiKey_Escape, 41},
    {ImGuiKey_Backspace, 42}, {ImGuiKey_Tab, 43},        {ImGuiKey_Space, 44},     {ImGuiKey_Insert, 73},
    {ImGuiKey_Home, 74},      {ImGuiKey_PageUp, 75},     {ImGuiKey_Delete, 76},    {ImGuiKey_End, 77},
    {ImGuiKey_PageDown, 78},  {ImGuiKey_RightArrow, 79}, {ImGuiKey_LeftArrow, 80}, {ImGuiKey_DownArrow, 81},
    {ImGuiKey_UpArrow, 82},   {kKeypadEnter, 88},
});

}  // namespace

#if IMGUI_VERSION_NUM < 18700  // input is a state, in which we number the keys

void prepare_input() {
    for (const auto& [key, usage] : kKeyUsages) ImGui::GetIO().KeyMap[key] = usage;
}

void feed_key(int usage, bool down) {
    auto& keys = ImGui::GetIO().KeysDown;
    if (usage >= 0 && usage < std::ssize(keys)) keys[usage] = down;
}

void feed_modifiers(Modifiers held) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = held.ctrl;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
    io.KeySuper = held.super;
}

void feed_pointer(ImVec2 place) { ImGui::GetIO().MousePos = place; }
void feed_button(ImGuiMouseButton button, bool down) { ImGui::GetIO().MouseDown[button] = down; }

void feed_wheel(ImVec2 steps) {
    ImGui::GetIO().MouseWheelH += steps.x;
    ImGui::GetIO().MouseWheel += steps.y;
}

bool key_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); }

bool function_key_pressed(int number, bool repeats) {
    return ImGui::IsKeyPressed(kUsageOfF1 + number - 1, repeats);
}

#else  // input is a queue of events

namespace {

ImGuiKey function_key(int number) { return static_cast<ImGuiKey>(ImGuiKey_F1 + number - 1); }

}  // namespace

void prepare_input() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }

void feed_key(int usage, bool down) {
    if (const int number = usage - kUsageOfF1 + 1; number >= 1 && number <= 12)
        ImGui::GetIO().AddKeyEvent(function_key(number), down);
    for (const auto& [key, its_usage] : kKeyUsages) {
        if (its_usage == usage) ImGui::GetIO().AddKeyEvent(key, down);
    }
}

void feed_modifiers(Modifiers held) {
#if IMGUI_VERSION_NUM < 18900
    constexpr std::array kKeys{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt, ImGuiKey_ModSuper};
#else
    constexpr std::array kKeys{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super};
#endif
    for (int i = 0; const bool down : {held.ctrl, held.shift, held.alt, held.super})
        ImGui::GetIO().AddKeyEvent(kKeys[i++], down);
}

void feed_pointer(ImVec2 place) { ImGui::GetIO().AddMousePosEvent(place.x, place.y); }
void feed_button(ImGuiMouseButton button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void feed_wheel(ImVec2 steps) { ImGui::GetIO().AddMouseWheelEvent(steps.x, steps.y); }

bool key_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key); }

bool function_key_pressed(int number, bool repeats) {
    return ImGui::IsKeyPressed(function_key(number), repeats);
}

#endif

#if IMGUI_VERSION_NUM < 19200  // a font has one size

void claim_typing() { ImGui::GetCurrentContext()->WantTextInputNextFrame = 1; }
void scale_fonts(float scale) { ImGui::GetIO().FontGlobalScale = scale; }
float height_of(const ImFont* font) { return font->FontSize * ImGui::GetIO().FontGlobalScale; }

#else  // the size is the style's

void claim_typing() { ImGui::GetCurrentContext()->PlatformImeData.WantTextInput = true; }

void scale_fonts(float scale) {
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
    ImGui::GetStyle().FontScaleMain = scale;
}

float height_of(const ImFont* font) { return font->LegacySize * ImGui::GetStyle().FontScaleMain; }

#endif

// NOLINTBEGIN(performance-no-int-to-ptr): only a C cast suits both types
ImTextureID id_of_texture(void* texture) { return (ImTextureID) reinterpret_cast<std::uintptr_t>(texture); }
void* texture_of_id(ImTextureID id) { return reinterpret_cast<void*>((std::uintptr_t)id); }
// NOLINTEND(performance-no-int-to-ptr)

}  // namespace waka::gui

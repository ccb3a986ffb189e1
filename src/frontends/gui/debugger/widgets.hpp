#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>

#include "base/types.hpp"
#include "frontends/gui/imgui_version.hpp"
#include "frontends/gui/paint.hpp"

/// The look of the debugger, and the small parts that its windows are made of.
namespace waka::gui::debugger {

namespace ink {
using colour::kAccent, colour::kFaint, colour::kOnAccent, colour::kProblem, colour::kText;
constexpr ImU32 kDesk = IM_COL32(7, 8, 20, 255);
constexpr ImU32 kPane = IM_COL32(17, 20, 43, 255);
constexpr ImU32 kDim = IM_COL32(104, 113, 156, 255);
constexpr ImU32 kName = IM_COL32(112, 214, 255, 255);
constexpr ImU32 kSource = IM_COL32(132, 222, 150, 255);
constexpr ImU32 kChanged = IM_COL32(255, 150, 90, 255);
constexpr ImU32 kHere = IM_COL32(255, 205, 64, 46);
constexpr ImU32 kHover = IM_COL32(120, 140, 255, 40);
}  // namespace ink

/// Dear ImGui has the debugger's style while one exists.
class Theme {
public:
    Theme();
    Theme(const Theme&) = delete;
    Theme& operator=(const Theme&) = delete;
    ~Theme() { ImGui::GetStyle() = previous_; }

private:
    ImGuiStyle previous_;
};

/// The width of that many characters.
float columns(float count);
float row_height();

void label(ImU32 tint, std::string_view text);
void wrapped_label(ImU32 tint, std::string_view text);

/// Text anywhere in the window, outside its layout.
void write_at(ImVec2 place, ImU32 tint, std::string_view text);

/// A tooltip for the last item.
void explain(std::string_view text);
void tooltip(std::string_view text);

/// A row of a list, as wide as the window. True when it is clicked; write on it from `ImGui::GetItemRectMin`.
bool list_row(int id);

/// True when Enter is pressed in it. A negative width leaves that much of the line.
bool text_field(const char* id, const char* hint, std::string& text, float width = -1);

/// The new value, when Enter is pressed in it.
std::optional<u16> number_field(const char* id, u16 value, int digits, ImU32 tint = ink::kText,
                                int base = 16);

/// By the mouse's wheel over this window. `rest` keeps the part of a row that is left over.
int rows_scrolled(float& rest);

/// Ends a popup, which Esc closes.
void end_popup();

/// Goes on in the same line if there is that much room.
void same_line_if_room(float width);

inline ImVec2 moved(ImVec2 point, float x, float y) { return {point.x + x, point.y + y}; }

}  // namespace waka::gui::debugger

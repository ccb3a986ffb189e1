#include "expr/c/program.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

constexpr int kMostPartsListed = 1024;

void draw_variable(Session& session, const expr::c::NamedObject& variable) {
    const auto& [name, object] = variable;
    const expr::c::Peek peek = expr::memory_of(expr::Context(session.machine()));
    const int count = count_parts(object, peek);
    const bool is_open = ImGui::TreeNodeEx(name.c_str(), count > 0 ? 0 : ImGuiTreeNodeFlags_Leaf);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && object.form == expr::c::Object::Form::InMemory)
        session.memory_to_show = object.address;
    if (ImGui::IsItemVisible()) {
        const std::string value = format_object(object, peek, &session.symbols());
        explain(type_name(object));
        ImGui::SameLine();
        label(object.is_known() ? ink::kName : ink::kFaint, value);
        explain(value);
    }
    if (!is_open) return;
    for (int i = 0; i < std::min(count, kMostPartsListed); ++i)
        draw_variable(session, part_of(object, i, peek));
    ImGui::TreePop();
}

}  // namespace

void draw_variables(Session& session) {
    const auto& program = session.symbols().program();
    if (!program) return wrapped_label(ink::kFaint, "Variables come from the .cdb file of `sdcc --debug`.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {columns(1), 2});
    for (const expr::c::NamedObject& local : debug::shown_locals(session)) draw_variable(session, local);
    if (ImGui::TreeNode("(globals)")) {
        for (const expr::c::NamedObject& global : program->globals()) draw_variable(session, global);
        ImGui::TreePop();
    }
    ImGui::PopStyleVar();
}

}  // namespace waka::gui::debugger

#include <fmt/format.h>

#include <algorithm>

#include "debug/listing.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void draw_stack(Session& session) {
    constexpr int kWordsShown = 32;
    const board::Machine& machine = session.machine();
    const std::vector<debug::Call>& calls = session.view().calls;
    for (int i = 0; i < kWordsShown; ++i) {
        const auto slot = static_cast<u16>(session.state().cpu.sp + 2 * i);
        const u16 word = machine.peek_word(slot);
        const bool returns = std::ranges::any_of(
            calls, [&](const debug::Call& call) { return call.slot == slot && call.return_address == word; });
        if (list_row(i)) (returns ? session.code_to_show : session.memory_to_show) = returns ? word : slot;
        const ImVec2 corner = moved(ImGui::GetItemRectMin(), 0, 1);
        write_at(corner, i == 0 ? ink::kAccent : ink::kFaint, fmt::format("{:04x}", slot));
        write_at(moved(corner, columns(5), 0), ink::kText, fmt::format("{:04x}", word));
        if (!returns) continue;
        write_at(moved(corner, columns(10), 0), ink::kName, session.symbols().describe(word));
        explain("Returns to " + debug::named_address(word, session.symbols()));
    }
}

}  // namespace waka::gui::debugger

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "replay/script.hpp"

namespace waka::replay {
namespace {

std::string pokes_text(std::span<const Poke> pokes) {
    std::string text;
    for (const Poke& poke : pokes) text += fmt::format(" {:04x}={:02x}", poke.address, poke.data);
    return text;
}

struct ChangeText {
    std::string operator()(const Hold& hold) const { return format_buttons(hold.buttons); }
    std::string operator()(const MoveDips& dips) const { return fmt::format("dsw {:02x}", dips.dsw); }
    std::string operator()(const Poke& poke) const { return "poke" + pokes_text({&poke, 1}); }
    std::string operator()(const Freeze& freeze) const { return "freeze" + pokes_text({&freeze.poke, 1}); }
    std::string operator()(const Thaw& thaw) const { return fmt::format("thaw {:04x}", thaw.address); }
    std::string operator()(const WriteRom& write) const {
        return fmt::format("rom {} {:04x}={:02x}", kRomRoleNames[static_cast<int>(write.role)], write.offset,
                           fmt::join(write.bytes, ""));
    }
    std::string operator()(const SetCheats& cheats) const {
        std::vector<std::string> each;
        each.reserve(cheats.on.size());
        for (const auto& [held, once] : cheats.on)
            each.push_back(pokes_text(held) + (once.empty() ? "" : " once") + pokes_text(once));
        return each.empty()
                   ? "cheat -"
                   : fmt::format("cheat{}{}", cheats.is_resumed ? " resumed" : "", fmt::join(each, " +"));
    }
    std::string operator()(const StartLevel& start) const { return fmt::format("level {}", start.level); }
    std::string operator()(const Reset& /*reset*/) const { return "reset"; }
    std::string operator()(const Arrange& arrange) const { return ghosts::format_arrangement(arrange.what); }
    std::string operator()(const SetRegisters& /*set*/) const {
        throw std::logic_error("a script cannot set registers");
    }
};

}  // namespace

std::string format_buttons(board::Buttons buttons) {
    std::string text;
    for (std::size_t bit = 0; bit < board::kButtonNames.size(); ++bit) {
        if ((buttons >> bit & 1) != 0) text.append(text.empty() ? "" : " ").append(board::kButtonNames[bit]);
    }
    return text.empty() ? "-" : text;
}

std::string format_input(const Input& input) {
    return fmt::format("{} {}\n", input.frame, std::visit(ChangeText{}, input.change));
}

std::string format_script(const Script& script) {
    std::string text;
    // The length comes first, so that a file cut anywhere later is refused.
    if (script.frames) text += fmt::format("#: frames {}\n", *script.frames);
    if (!script.set.empty()) text += fmt::format("#: set {}\n", script.set);
    if (script.program_crc) text += fmt::format("#: program {:08x}\n", *script.program_crc);
    if (script.timing) text += fmt::format("#: timing {}\n", name_of(*script.timing));
    if (script.dsw) text += fmt::format("#: dsw 0x{:02x}\n", *script.dsw);
    if (!script.state.empty()) text += fmt::format("#: state {}\n", script.state.generic_string());
    for (const roms::Patch& patch : script.patches)
        text += fmt::format("#: patch {:02x} {}\n", fmt::join(patch.bytes, ""), patch.name);
    for (const Input& input : script.inputs) text += format_input(input);
    if (script.frames) text += "#: end\n";
    return text;
}

}  // namespace waka::replay

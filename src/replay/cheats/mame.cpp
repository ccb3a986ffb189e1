#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "host/xml.hpp"
#include "replay/cheats/formats.hpp"

namespace waka::replay {

// MAME's XML, as far as its actions are plain writes such as `maincpu.pb@4E14=03`.
namespace {

struct MameSetting {
    std::string name;
    u64 value = 0;  // of `param`
};

/// Attributes are decimal, unless they say otherwise.
u64 attribute_number(const XmlElement& element, std::string_view name, u64 otherwise, CheatList& list) {
    const std::string_view text = element.attribute(name);
    if (text.empty()) return otherwise;
    const std::optional<u64> decimal = parse_digits(text.substr(text.starts_with('#') ? 1 : 0), 10);
    if (const std::optional<u64> value = decimal ? decimal : parse_number(text)) return *value;
    list.give_up(fmt::format("its {} is not a number", name));
    return otherwise;
}

/// In an action, numbers are hex.
std::optional<u64> action_number(std::string_view text, u64 param) {
    if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
    return text == "param"         ? param
           : text.starts_with('#') ? parse_digits(text.substr(1), 10)
                                   : parse_hex(text);
}

std::vector<MameSetting> settings_of(const XmlElement& cheat, CheatList& list) {
    const auto parameter = std::ranges::find(cheat.children, "parameter", &XmlElement::name);
    if (parameter == cheat.children.end()) return {{"on"}};
    std::vector<MameSetting> settings;
    for (const XmlElement& item : parameter->children)
        settings.push_back({item.text, attribute_number(item, "value", 0, list)});
    if (!settings.empty()) return settings;
    const u64 last = attribute_number(*parameter, "max", 0, list),
              step = attribute_number(*parameter, "step", 1, list);
    for (u64 value = attribute_number(*parameter, "min", 0, list);
         value <= last && settings.size() <= kMaxCheatOptions + 1; value += step)
        settings.push_back({std::to_string(value), value});
    return settings;
}

/// `text` is in lower case, with no spaces.
void read_statement(std::string_view text, u64 param, bool once, CheatList& list) {
    constexpr std::string_view kCpu = "maincpu.", kSpaces = "prom", kSizes = "bwd";
    // A cheat saves the bytes of ROM that it is about to replace. Here they come back by themselves.
    if (text.empty() ||
        (once && text.starts_with("temp") && text.find("=maincpu.") != std::string_view::npos))
        return;
    const std::string_view write = text.substr(text.starts_with(':') ? 1 : 0);
    const std::size_t at = write.find_first_of("@!"), equals = write.find('=');
    if (write.starts_with(kCpu) && at == kCpu.size() + 2 && equals != std::string_view::npos && equals > at) {
        const auto address = action_number(write.substr(at + 1, equals - at - 1), param);
        const auto value = action_number(write.substr(equals + 1), param);
        const std::size_t size = kSizes.find(write[at - 1]);
        if (address && value && size != std::string_view::npos &&
            kSpaces.find(write[at - 2]) != std::string_view::npos)
            return list.write(*address, *value, 1 << size, once);
    }
    list.give_up(quote(text) + " is not a plain write");
}

void read_mame_script(const XmlElement& script, u64 param, CheatList& list) {
    const std::string_view state = script.attribute("state");
    if (state == "off") return;
    for (const XmlElement& action : script.children) {
        list.line = action.line;
        if (action.name != "action") return list.give_up("it shows text");
        if (!action.attribute("condition").empty()) return list.give_up("it has a condition");
        const std::string text = lower_case(fmt::to_string(fmt::join(split_words(action.text), "")));
        for (const std::string_view statement : split(text, ','))
            read_statement(statement, param, state == "on" || state == "change", list);
    }
}

}  // namespace

void read_mame_cheats(ByteView contents, std::string_view file, CheatList& list) {
    const XmlElement root = parse_xml(contents, file);
    if (root.name != "mamecheat")
        list.refuse("is XML, but not MAME's cheats", "Give a file that starts with <mamecheat>.");
    for (const XmlElement& cheat : root.children) {
        if (cheat.name != "cheat") continue;
        list.line = cheat.line;
        list.start_cheat(cheat.attribute("desc"));
        for (const MameSetting& setting : settings_of(cheat, list)) {
            list.start_option(setting.name);
            for (const XmlElement& script : cheat.children) {
                if (script.name == "script" && !list.has_given_up())
                    read_mame_script(script, setting.value, list);
            }
        }
    }
}

}  // namespace waka::replay

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "replay/cheats/formats.hpp"

namespace waka::replay {

// FBNeo's .ini: `cheat "NAME"`, perhaps `type N`, and a line for each option:
//   1 "Enabled", CPU, ADDRESS, BYTE, CPU, ADDRESS, BYTE
namespace {

/// Takes a name, in quotes or up to a comma, off the front.
std::string_view take_name(std::string_view& text, const CheatList& list) {
    text = trim(text);
    const bool is_quoted = text.starts_with('"');
    const std::size_t end = is_quoted ? text.find('"', 1) : std::min(text.find_first_of(",{"), text.size());
    if (end == std::string_view::npos) list.refuse("this quote is never closed", "Add a \" after the name.");
    const std::string_view name = is_quoted ? text.substr(1, end - 1) : text.substr(0, end);
    text.remove_prefix(end + (is_quoted ? 1 : 0));
    return name;
}

/// As C's `strtol` reads them.
u64 c_number(std::string_view word, const CheatList& list) {
    const bool is_octal = word.starts_with('0') && parse_digits(word, 8);
    const std::optional<u64> number = is_octal ? parse_digits(word, 8) : parse_number(word);
    if (!number)
        list.refuse(fmt::format("{} is not a number", quote(word)),
                    "Write it in decimal, or in hex after 0x.");
    return *number;
}

void read_fbneo_option(std::string_view text, bool once, CheatList& list) {
    list.start_option(take_name(text, list));
    std::string rest(text.substr(0, std::min(text.find("//"), text.find('}'))));
    std::ranges::replace(rest, ',', ' ');
    const std::vector<std::string_view> words = split_words(rest);
    if (words.size() % 3 != 0)
        list.refuse("an option's numbers come in threes", "Write CPU, ADDRESS, BYTE for each write.");
    for (std::size_t i = 0; i < words.size(); i += 3) {
        const u64 cpu = c_number(words[i], list), address = c_number(words[i + 1], list),
                  data = c_number(words[i + 2], list);
        if (cpu != 0) list.give_up("it is for a second CPU");
        if (data > 0xff) list.give_up("it writes more than a byte");
        list.write(address, data, 1, once);
    }
}

}  // namespace

void read_fbneo_cheats(std::string_view text, CheatList& list) {
    bool once = false;
    for (std::string_view line : split(text, '\n')) {
        ++list.line;
        line = trim(line);
        if (line.empty() || line.starts_with("//") || line.find_first_of(";#{}") == 0) continue;
        const std::string word = lower_case(line.substr(0, line.find_first_of(" \t\",")));
        std::string_view rest = line.substr(word.size());
        if (word == "cheat") {
            list.start_cheat(take_name(rest, list));
            once = false;
        } else if (word == "include") {
            list.start_cheat(line);
            list.give_up("give that file to --cheats too");
        } else if (list.empty() || (word != "type" && word != "default" && !parse_digits(word, 10))) {
            list.refuse(fmt::format("{} starts no line of a cheat file", quote(word)),
                        "Give FBNeo's .ini, RetroArch's .cht or MAME's .xml. In the first, a cheat starts "
                        "with `cheat \"NAME\"`.");
        } else if (word == "type") {
            const u64 type = c_number(trim(rest.substr(0, rest.find("//"))), list);
            once = type != 0;
            if (type > 2) list.give_up(fmt::format("it has type {}", type));
        } else if (word != "default") {
            read_fbneo_option(rest, once, list);
        }
    }
}

}  // namespace waka::replay

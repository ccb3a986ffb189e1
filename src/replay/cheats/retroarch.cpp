#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "replay/cheats/formats.hpp"

namespace waka::replay {

// RetroArch's .cht: lines of `cheatN_KEY = "VALUE"`.
namespace {

class RetroArchCheat {
public:
    void set(std::string_view key, std::string_view value, std::size_t line) { values_[key] = {value, line}; }

    void add_to(CheatList& list, u64 index) const {
        list.start_cheat(text("desc").empty() ? fmt::format("Cheat {}", index) : std::string(text("desc")));
        list.start_option("on");
        number(list, "handler", text("code").empty() ? 1 : 0) == 0 ? add_code(list) : add_fields(list);
    }

private:
    [[nodiscard]] std::string_view text(std::string_view key) const {
        const auto found = values_.find(key);
        return found == values_.end() ? std::string_view() : found->second.first;
    }

    u64 number(CheatList& list, std::string_view key, u64 otherwise) const {
        if (text(key).empty()) return otherwise;
        list.line = values_.at(key).second;
        const std::optional<u64> value = parse_number(text(key));
        if (!value)
            list.refuse(fmt::format("{} is not a number", quote(text(key))),
                        "Write it in decimal, or in hex after 0x.");
        return *value;
    }

    /// `4e14:03`, joined by `+`.
    void add_code(CheatList& list) const {
        for (const std::string_view part : split(text("code"), '+')) {
            const std::string_view code = trim(part);
            const std::size_t gap = std::min(code.find_first_of(":= -"), code.size());
            const auto address = parse_hex(code.substr(0, gap)),
                       data = parse_hex(trim(code.substr(std::min(gap + 1, code.size()))));
            if (!address || !data || *data > 0xff) return list.give_up("its code is not ADDRESS:BYTE");
            list.write(*address, *data, 1, false);
        }
    }

    void add_fields(CheatList& list) const {
        constexpr u64 kSetValue = 1, kByte = 3, kFourBytes = 5, kRamSize = 0x1000;
        if (text("address").empty()) return;  // a heading
        const u64 size = number(list, "memory_search_size", kByte), repeats = number(list, "repeat_count", 1);
        if (number(list, "cheat_type", kSetValue) != kSetValue)
            return list.give_up("it does more than set a value");
        if (size < kByte || size > kFourBytes) return list.give_up("it sets part of a byte");
        if (repeats > kRamSize) return list.give_up("it repeats too often");
        const int bytes = 1 << (size - kByte);
        u64 address = number(list, "address", 0), value = number(list, "value", 0);
        if (address < kRamSize) address += board::kTileRam;  // it counts from the start of the core's RAM
        for (u64 done = 0; done < std::max<u64>(repeats, 1); ++done) {
            for (int i = 0; i < bytes; ++i)
                list.write(address + (text("big_endian") == "true" ? bytes - 1 - i : i), value >> 8 * i, 1,
                           false);
            address += bytes * number(list, "repeat_add_to_address", 1);
            value += number(list, "repeat_add_to_value", 0);
        }
    }

    std::map<std::string_view, std::pair<std::string_view, std::size_t>> values_;  // with their lines
};

}  // namespace

void read_retroarch_cheats(std::string_view text, CheatList& list) {
    constexpr std::string_view kPrefix = "cheat";
    std::map<u64, RetroArchCheat> cheats;
    for (const std::string_view line : split(text, '\n')) {
        ++list.line;
        if (trim(line).empty() || trim(line).starts_with('#')) continue;
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos)
            list.refuse("this line has no `=`", "Write cheatN_KEY = \"VALUE\".");
        const std::string_view key = trim(line.substr(0, equals));
        std::string_view value = trim(line.substr(equals + 1));
        if (value.starts_with('"')) value = value.substr(1, value.rfind('"') - 1);
        const std::size_t bar = key.find('_');
        if (!key.starts_with(kPrefix) || bar == std::string_view::npos) continue;
        if (const auto index = parse_digits(key.substr(kPrefix.size(), bar - kPrefix.size()), 10))
            cheats[*index].set(key.substr(bar + 1), value, list.line);
    }
    for (const auto& [index, cheat] : cheats) cheat.add_to(list, index);
}

}  // namespace waka::replay

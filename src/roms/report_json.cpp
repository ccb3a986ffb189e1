#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/crc32.hpp"
#include "roms/dips.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/report.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

using Json = nlohmann::ordered_json;

// In the order of its enum.
constexpr std::string_view kFamilyNames[] = {"unknown", "pacman", "mspacman", "pacplus", "builtin", "other"};

std::string crc_text(u32 crc) { return fmt::format("{:08x}", crc); }
Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

/// File names need not be UTF-8.
std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json chip_json(const RomSet& set, const FoundChip& found) {
    const Chip& chip = *found.chip;
    const bool present = found.state != ChipState::Missing;
    return {{"name", chip.name},
            {"socket", text_or_null(socket_of(*set.known_set, chip))},
            {"job", describe_role(chip)},
            {"size", chip.size},
            {"status", status_of(found)},
            {"file", text_or_null(found.file)},
            {"crc32", present ? Json(crc_text(crc32_of(found.contents))) : Json()},
            {"expected_crc32", set.based_on_builtin ? Json() : Json(crc_text(chip.crc))}};
}

Json set_json(const RomSet& set) {
    Json chips = Json::array();
    for (const FoundChip& found : set.chips) chips.push_back(chip_json(set, found));
    const bool has_program = set.count(Role::Program, ChipState::Missing) == 0;
    return {{"name", set.name},
            {"title", set.title},
            {"source", set.source},
            {"status", status_of(set)},
            {"family", kFamilyNames[static_cast<int>(set.family)]},
            {"kit", set.image.kit->name},
            {"program_crc32", has_program ? Json(crc_text(set.program_crc)) : Json()},
            {"bad_sums", sockets_with_bad_sums(set)},
            {"notes", set.notes},
            {"warnings", all_warnings_of(set)},
            {"chips", chips}};
}

}  // namespace

std::string verdict_json(const Inventory& inventory) {
    Json sets = Json::array();
    for (const RomSet& set : inventory.sets) sets.push_back(set_json(set));
    const RomSet& chosen = inventory.sets.front();
    return json_text({{"set", chosen.name},
                      {"runs", chosen.lacking().empty()},
                      {"unknown", inventory.is_unknown},
                      {"sets", sets},
                      {"unused", inventory.unused}});
}

std::string catalog_json() {
    Json sets = Json::array();
    for (const KnownSet& set : known_sets()) {
        Json switches = Json::object();
        for (const Dip& dip : set.switches) {
            for (const DipChoice& choice : dip.choices)
                switches[std::string(dip.name)].push_back(choice.value);
        }
        sets.push_back({{"name", set.name},
                        {"title", set.title},
                        {"parent", text_or_null(set.parent)},
                        {"kit", set.kit->name},
                        {"turn", static_cast<int>(set.monitor)},
                        {"buttons", button_names(set)},
                        {"dsw", set.dsw},
                        {"dips", switches}});
    }
    return json_text({{"sets", sets}});
}

}  // namespace waka::roms

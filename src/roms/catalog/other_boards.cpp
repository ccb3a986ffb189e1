#include "roms/catalog/other_boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "roms/catalog/catalog.hpp"

namespace waka::roms {
namespace {

/// A program chip of `kOtherBoards[board]`.
struct OtherChip {
    u16 board;
    std::string_view name;
    u32 size;
    u32 crc;
};

#include "roms/catalog/other_boards.inc"

struct Tally {
    int chips = 0;
    int present = 0;
    int same_contents = 0;
    std::vector<const DumpFile*> by_content, by_name;
};

}  // namespace

const OtherBoard* find_other_board(std::string_view name) {
    const auto* found = std::ranges::find(kOtherBoards, lower_case(name), &OtherBoard::name);
    return found == std::end(kOtherBoards) ? nullptr : found;
}

Sighting sight_other_board(const Dump& dump) {
    std::map<ChipId, const DumpFile*> by_content;
    std::map<std::pair<u64, std::string>, const DumpFile*> by_name;
    for (const DumpFile& file : dump.files()) {
        if (file.borrowed || file.contents.empty()) continue;
        by_content.emplace(ChipId(file.size, file.crc), &file);
        by_name.emplace(std::pair(file.size, file.base_name()), &file);
    }
    std::vector<Tally> tallies(std::size(kOtherBoards));
    for (const OtherChip& chip : kOtherChips) {
        Tally& tally = tallies[chip.board];
        ++tally.chips;
        if (const auto same = by_content.find({chip.size, chip.crc}); same != by_content.end()) {
            ++tally.present;
            ++tally.same_contents;
            if (!is_known_chip(chip.size, chip.crc)) tally.by_content.push_back(same->second);
        } else if (const auto named = by_name.find({chip.size, std::string(chip.name)});
                   named != by_name.end()) {
            ++tally.present;
            const bool ours = is_known_chip(chip.size, named->second->crc);
            if (!ours && is_telling_name(chip.name) && !is_chip_name(chip.name))
                tally.by_name.push_back(named->second);
        }
    }
    const OtherBoard* named_for = find_other_board(dump.source().stem().string());
    const auto strength = [&](const Tally& tally) {
        const bool whole = tally.present == tally.chips;
        const bool seen = !tally.by_content.empty() || (whole && !tally.by_name.empty());
        return std::tuple(seen, whole && &kOtherBoards[&tally - tallies.data()] == named_for,
                          !tally.by_content.empty(), whole, tally.same_contents, tally.present);
    };
    const auto best = std::ranges::max_element(tallies, {}, strength);
    if (!std::get<0>(strength(*best))) return {};
    const bool sure = !best->by_content.empty();
    return {&kOtherBoards[best - tallies.begin()], sure, sure ? best->by_content : best->by_name};
}

UserError not_emulated(std::string_view place, const OtherBoard& board) {
    return {place,
            fmt::format("is {}, \"{}\", whose board waka does not emulate: {}", board.name, board.title,
                        board.reason),
            "MAME knows this game. `waka roms --list` names the sets that waka runs."};
}

}  // namespace waka::roms

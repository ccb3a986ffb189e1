#include "roms/rom_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "roms/identify/assembly.hpp"
#include "roms/identify/matching.hpp"
#include "roms/loader.hpp"

namespace waka::roms {
namespace {

std::string describe_gap(const FoundChip& gap) {
    const Chip& chip = *gap.chip;
    std::string text =
        fmt::format("{}: {}, {} bytes, CRC-32 {:08x}", describe_role(chip), chip.name, chip.size, chip.crc);
    if (gap.file.empty()) return text + ", is missing";
    return text + fmt::format(", but {} is too {}, with {} bytes", gap.file,
                              gap.file_size < chip.size ? "short" : "long", gap.file_size);
}

UserError unknown_dump(const Inventory& inventory) {
    constexpr std::size_t kMostNamed = 8;
    const RomSet& nearest = inventory.sets.front();
    const auto shared = std::ranges::count(nearest.chips, ChipState::Good, &FoundChip::state);
    const std::span<const std::string> files = inventory.unused;
    return {
        nearest.source,
        fmt::format("is an unknown set. It shares {} of its chips with {}, but these files match none: {}",
                    shared, nearest.name, fmt::join(files.first(std::min(files.size(), kMostNamed)), ", ")),
        fmt::format(
            "To run it all the same, give those files the names that `waka roms --set {}` says it wants.",
            nearest.name)};
}

/// The names of the sets after the first that can run, each once.
std::vector<std::string_view> alternatives_in(const Inventory& inventory) {
    std::vector<std::string_view> names;
    for (const RomSet& set : inventory.sets) {
        const bool fresh =
            set.name != inventory.sets.front().name && std::ranges::find(names, set.name) == names.end();
        if (fresh && set.lacking().empty()) names.emplace_back(set.name);
    }
    return names;
}

}  // namespace

std::vector<const FoundChip*> RomSet::lacking() const {
    std::vector<const FoundChip*> gaps;
    for (const FoundChip& found : chips) {
        if (found.state == ChipState::Missing && is_needed(*found.chip, !found.file.empty()))
            gaps.push_back(&found);
    }
    return gaps;
}

int RomSet::count(Role role, ChipState state) const {
    return static_cast<int>(std::ranges::count_if(
        chips, [&](const FoundChip& found) { return found.chip->role == role && found.state == state; }));
}

bool RomSet::program_is_exact() const {
    return count(Role::Program, ChipState::Modified) + count(Role::Program, ChipState::Missing) == 0;
}

RomSet runnable_set(const Inventory& inventory) {
    RomSet set = inventory.sets.front();
    const std::vector<std::string_view> others = alternatives_in(inventory);
    const std::string choice =
        fmt::format("`--set NAME` picks another set that is there: {}.", fmt::join(others, ", "));
    const std::vector<const FoundChip*> gaps = set.lacking();
    if (gaps.empty()) {
        if (!others.empty()) set.notes.push_back(choice);
        return set;
    }
    if (inventory.is_unknown) throw unknown_dump(inventory);
    std::string cause =
        fmt::format("lacks {} chip{} of {}", gaps.size(), gaps.size() == 1 ? "" : "s", set.name);
    for (const FoundChip* gap : gaps) cause += "\n    " + describe_gap(*gap);
    std::string remedy = "Add a good copy of each";
    if (!set.known_set->parent.empty())
        remedy += fmt::format(", or put the parent set, {}.zip, beside it", set.known_set->parent);
    if (set.known_set == &default_set())
        remedy +=
            ". `--set builtin` borrows what is missing, and so does `--set pacman` if you have that set";
    throw UserError(set.source, cause, others.empty() ? remedy + "." : remedy + ". " + choice);
}

std::optional<RomSet> other_release_of(const RomSet& set, u32 program_crc) {
    if (set.program_crc == program_crc || set.source != kBuiltinName || !set.patches.empty())
        return std::nullopt;
    RomSet release = builtin_set(program_crc);
    return release.program_crc == program_crc ? std::optional(std::move(release)) : std::nullopt;
}

RomSet load(const Request& request) { return runnable_set(inventory_of(request)); }

RomSet load(const Request& request, ByteView contents) {
    return runnable_set(inventory_of(request, contents));
}

}  // namespace waka::roms

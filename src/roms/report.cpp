#include "roms/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "roms/dips.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

constexpr std::size_t kScreenWidth = 100;
constexpr std::size_t kMostNamesShown = 40, kMostUnusedShown = 8;

std::string wrapped(std::string_view text) {
    std::string lines;
    std::size_t column = 0;
    for (const std::string_view word : split_words(text)) {
        const std::string_view gap = column == 0                               ? ""
                                     : column + 1 + word.size() > kScreenWidth ? "\n  "
                                                                               : " ";
        column = (gap.size() > 1 ? 2 : column + gap.size()) + word.size();
        lines.append(gap).append(word);
    }
    return lines + '\n';
}

std::string list_line(std::string_view heading, std::span<const std::string> names, std::size_t most) {
    if (names.empty()) return "";
    const std::string more = names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    return wrapped(
        fmt::format("{}: {}{}", heading, fmt::join(names.first(std::min(most, names.size())), ", "), more));
}

std::string chip_line(const RomSet& set, const FoundChip& found) {
    const Chip& chip = *found.chip;
    std::string detail = found.file;
    if (found.state == ChipState::Missing && chip.role == Role::Timing) {
        detail = "not needed";
    } else if (found.state == ChipState::Missing) {
        detail = fmt::format("wants {}, {} bytes, CRC-32 {:08x}", chip.name, chip.size, chip.crc);
        if (!found.file.empty()) detail += fmt::format("; {} has {}", found.file, found.file_size);
    } else if (found.state == ChipState::Modified) {
        detail += fmt::format(", CRC-32 {:08x}", crc32_of(found.contents));
        if (!set.based_on_builtin) detail += fmt::format(" instead of {:08x}", chip.crc);
    }
    return fmt::format("  {:<5} {:<18} {:<10} {}\n", label_of(set, found), describe_role(chip),
                       status_of(found), detail);
}

std::string conclusion(const RomSet& set) {
    if (!set.lacking().empty()) return "It cannot run.\n";
    return fmt::format("Ready to run. The program's CRC-32 is {:08x}.\n", set.program_crc);
}

}  // namespace

std::string_view status_of(const RomSet& set) {
    if (!set.lacking().empty()) return "incomplete";
    const bool modified = std::ranges::any_of(set.chips, [](const FoundChip& found) {
        return found.state == ChipState::Modified && found.chip->role != Role::Timing;
    });
    return modified ? "modified" : "good";
}

std::string_view status_of(const FoundChip& found) {
    if (found.state == ChipState::Missing) return found.file.empty() ? "missing" : "wrong size";
    return found.state == ChipState::Good ? "good" : "modified";
}

std::vector<std::string> all_warnings_of(const RomSet& set) {
    std::vector<std::string> warnings = set.warnings;
    if (set.family != Family::Unknown || sockets_with_bad_sums(set).empty()) return warnings;
    if (std::string sums = explain_bad_sums(set, try_start_up(set)); !sums.empty())
        warnings.push_back(std::move(sums));
    return warnings;
}

std::string verdict_text(const Inventory& inventory) {
    const RomSet& set = inventory.sets.front();
    const bool unknown = set.family == Family::Unknown && status_of(set) != "good";
    const std::string heading =
        inventory.is_unknown ? fmt::format("an unknown set, which is nearest to {}", set.name)
        : unknown            ? fmt::format("an unknown program, laid out as {}", set.known_set->name)
                             : set.name + ": " + set.title;
    std::string text =
        set.source == kBuiltinName ? heading + '\n' : fmt::format("{} holds {}\n", set.source, heading);
    for (const FoundChip& found : set.chips) text += chip_line(set, found);
    for (const std::string& note : set.notes) {
        if (note != set.name + ": " + set.title) text += wrapped(note);
    }
    for (const std::string& warning : all_warnings_of(set)) text += wrapped("Warning: " + warning);

    std::vector<std::string> others;
    for (const RomSet& other : std::span(inventory.sets).subspan(1)) {
        const std::string_view status = status_of(other);
        const std::string entry = status == "good" ? other.name : fmt::format("{} ({})", other.name, status);
        if (std::ranges::find(others, entry) == others.end()) others.push_back(entry);
    }
    text += list_line("Other sets, for --set", others, kMostNamesShown);
    text += list_line("Files not used", inventory.unused, kMostUnusedShown);
    return text + conclusion(set);
}

std::string controls_text(const KnownSet& set) {
    const std::string_view monitor = set.monitor == board::Monitor::Level ? "level"
                                     : set.monitor == board::Monitor::OtherSide
                                         ? "on its other side from Pac-Man's"
                                         : "on its side, as Pac-Man's";
    std::string text = fmt::format("{}: {}\nMonitor: {}\n", set.name, set.title, monitor);
    text += wrapped(fmt::format("Buttons: {}", fmt::join(button_names(set), " ")));
    text += fmt::format("DIP switches, {:#04x} at first, with each one's default first:\n", set.dsw);
    for (const Dip& dip : set.switches) {
        std::string values(dip.chosen(set.dsw).value);
        for (const DipChoice& choice : dip.choices) {
            if (&choice != &dip.chosen(set.dsw)) values.append(", ").append(choice.value);
        }
        text += "  " + wrapped(fmt::format("{}: {}", dip.name, values));
    }
    return text;
}

std::string catalog_text() {
    std::string text;
    for (const KnownSet& set : known_sets()) text += fmt::format("{:<10} {}\n", set.name, set.title);
    return text;
}

}  // namespace waka::roms

#include "roms/identify/assembly.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "builtin/builtin.hpp"
#include "roms/identify/readings.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

constexpr std::string_view kBuiltinTitle = "Tidepool, the built-in game";

ByteView builtin_file(const builtin::Image& image, const Chip& chip) {
    const auto file = std::ranges::find(image.files, chip.name, &builtin::File::name);
    return file == image.files.end() ? ByteView() : ByteView(file->bytes);
}

const builtin::Image* builtin_with_program(u32 program_crc) {
    for (const builtin::Image& image : builtin::images()) {
        u32 crc = 0;
        for (const Chip& chip : default_set().eproms) {
            if (chip.role == Role::Program) crc = crc32_of(builtin_file(image, chip), crc);
        }
        if (crc == program_crc) return &image;
    }
    return nullptr;
}

void fill_sockets(RomSet& set) {
    for (FoundChip& found : set.chips) {
        if (found.state == ChipState::Missing) continue;
        const Role role = found.chip->role;
        const Bytes wired =
            role == Role::Lookup || role == Role::Waves ? low_nibbles(found.contents) : found.contents;
        place_chip(*found.chip, wired, set.image);
        if (found.state == ChipState::Modified && found.repair.empty() && wired != found.contents) {
            found.repair = kMaskedRepair;
        }
        if (role == Role::Program) set.program_crc = crc32_of(found.contents, set.program_crc);
        if (!found.path.empty() && std::ranges::find(set.files, found.path) == set.files.end()) {
            set.files.push_back(found.path);
        }
    }
    for (const Mend& mend : set.known_set->mends) set.image.program[mend.offset] = mend.data;
}

bool is_as_in(const builtin::Image& image, const FoundChip& found) {
    return std::ranges::equal(found.contents, builtin_file(image, *found.chip));
}

/// A copy of the built-in game is judged against that, not against Pac-Man.
void compare_with_builtin(RomSet& set, const builtin::Image& image) {
    set.based_on_builtin = true;
    for (FoundChip& found : set.chips) {
        if (found.state == ChipState::Missing) continue;
        found.state = is_as_in(image, found) ? ChipState::Good : ChipState::Modified;
    }
}

void adopt_builtin(RomSet& set, const builtin::Image& image) {
    set.name = kBuiltinName;
    set.title = kBuiltinTitle;
    set.family = Family::BuiltIn;
    set.symbols = image.symbols;
    compare_with_builtin(set, image);
}

/// A patched copy keeps the name of its known set, since recordings take "builtin" to mean a released image.
void notice_patched_builtin(RomSet& set) {
    const builtin::Image& image = builtin::images().front();
    const auto same = std::ranges::count_if(set.chips, [&](const FoundChip& found) {
        return found.chip->role == Role::Program && is_as_in(image, found);
    });
    if (same >= 2) compare_with_builtin(set, image);  // one alone may be a blank chip
}

Family family_of(const RomSet& set) {
    const bool any_known = std::ranges::any_of(set.chips, [](const FoundChip& found) {
        return found.chip->role == Role::Program &&
               is_known_chip(found.contents.size(), crc32_of(found.contents));
    });
    return any_known ? set.known_set->family : Family::Unknown;
}

/// Homebrew may fill only the first socket, and leave the original's chips idle in the others.
void judge_by_what_runs(RomSet& set) {
    const bool has_self_test = set.family == Family::PacMan || set.family == Family::MsPacMan;
    if (!has_self_test || set.program_is_exact() || set.count(Role::Program, ChipState::Missing) > 0) return;
    const Bytes& first = set.chips.front().contents;
    const bool starts_as_original = is_known_chip(first.size(), crc32_of(first));
    if (starts_as_original && sockets_with_bad_sums(set).empty()) return;
    const StartUp start_up = try_start_up(set);
    if (starts_as_original || start_up.enters_self_test || start_up.enters_main_loop) {
        set.self_test_fault = explain_bad_sums(set, start_up);
    } else {
        set.family = Family::Unknown;
    }
}

void add_messages(RomSet& set) {
    std::vector<std::string_view> modified;
    for (const FoundChip& found : set.chips) {
        if (found.state == ChipState::Modified && found.chip->role != Role::Timing)
            modified.push_back(label_of(set, found));
    }
    if (!modified.empty()) {
        const std::string_view original = set.based_on_builtin ? kBuiltinName : set.name;
        set.notes.push_back(fmt::format("{}, {} modified", original, fmt::join(modified, " ")));
        set.title =
            set.family == Family::Unknown ? printable_name(stem_of(set.source)) : set.title + ", modified";
    } else if (set.source != kBuiltinName) {
        set.notes.push_back(fmt::format("{}: {}", set.name, set.title));
    }
    for (const FoundChip& found : set.chips) {
        const std::string repair = found.file + " " + found.repair;
        if (!found.repair.empty() && std::ranges::find(set.notes, repair) == set.notes.end())
            set.notes.push_back(repair);
        if (found.chip->role == Role::Waves && found.state == ChipState::Missing && found.file.empty()) {
            set.warnings.push_back(
                fmt::format("The wave PROM, {}, is missing, so there is no sound.", found.chip->name));
        }
    }
    if (!set.self_test_fault.empty()) set.warnings.push_back(set.self_test_fault);
}

}  // namespace

FoundChip found_chip(const Chip& chip, ByteView contents, std::string file, Path path) {
    return {.chip = &chip,
            .state = crc32_of(contents) == chip.crc ? ChipState::Good : ChipState::Modified,
            .file = std::move(file),
            .file_size = contents.size(),
            .contents = {contents.begin(), contents.end()},
            .path = std::move(path)};
}

RomSet assemble(const KnownSet& known_set, std::vector<FoundChip> chips, std::string source) {
    RomSet set{.name = std::string(known_set.name),
               .title = std::string(known_set.title),
               .image = {.kit = known_set.kit, .panel = known_set.panel, .monitor = known_set.monitor},
               .default_dsw = known_set.dsw,
               .known_set = &known_set,
               .chips = std::move(chips),
               .source = std::move(source)};
    fill_sockets(set);
    if (const auto* image = &known_set == &default_set() ? builtin_with_program(set.program_crc) : nullptr) {
        adopt_builtin(set, *image);
    } else {
        set.family = family_of(set);
        if (set.family == Family::Unknown && &known_set == &default_set()) notice_patched_builtin(set);
        judge_by_what_runs(set);
    }
    add_messages(set);
    return set;
}

RomSet reassembled(RomSet set) {
    // The states were judged against the built-in game, if it is that.
    for (FoundChip& found : set.chips) {
        if (!found.contents.empty()) found = found_chip(*found.chip, found.contents, found.file, found.path);
    }
    RomSet changed = assemble(*set.known_set, std::move(set.chips), set.source);
    changed.name = set.name;
    changed.default_dsw = set.default_dsw;
    changed.files = set.files;
    if (set.family == Family::BuiltIn) {
        changed.family = set.family;
        changed.symbols = set.symbols;
        // However much of it has changed.
        compare_with_builtin(changed, builtin::images().front());
        changed.notes.clear();
        changed.warnings.clear();
        changed.title = kBuiltinTitle;
        add_messages(changed);
    }
    return changed;
}

RomSet builtin_set(std::optional<u32> program_crc) {
    const builtin::Image* image = program_crc ? builtin_with_program(*program_crc) : nullptr;
    std::vector<FoundChip> chips;
    for (const Chip* chip : default_set().chips()) {
        const ByteView contents = builtin_file(image != nullptr ? *image : builtin::images().front(), *chip);
        chips.push_back(contents.empty() ? FoundChip{chip}
                                         : found_chip(*chip, contents, std::string(chip->name), {}));
    }
    return assemble(default_set(), std::move(chips), std::string(kBuiltinName));
}

std::string_view label_of(const RomSet& set, const FoundChip& found) {
    const std::string_view socket = socket_of(*set.known_set, *found.chip);
    return socket.empty() ? found.chip->name : socket;
}

std::string stem_of(const Path& source) {
    std::error_code error;
    Path path = std::filesystem::absolute(source, error).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    return (std::filesystem::is_directory(path, error) ? path.filename() : path.stem()).string();
}

}  // namespace waka::roms

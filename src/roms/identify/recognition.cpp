#include "roms/identify/recognition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "roms/catalog/other_boards.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/identify/matching.hpp"
#include "roms/readers/lookup.hpp"

namespace waka::roms {
namespace {

/// Matches, with the readings that they point into.
struct Matches {
    Matches(const Dump& dump, Wishes wishes, Halves halves)
        : readings(readings_of(dump, halves)), list(match_sets(readings, wishes)) {}

    [[nodiscard]] bool runs() const { return !list.empty() && list.front().missing == 0; }
    [[nodiscard]] bool exact() const { return runs() && list.front().exact; }
    [[nodiscard]] bool any_chosen_chip(auto test) const {
        return !list.empty() && std::ranges::any_of(list.front().fittings, test);
    }

    std::vector<Reading> readings;
    std::vector<Match> list;
};

/// Joining 2 KB chips is a last resort, as it would make every set of them pass for a second set too.
Matches best_matches(const Dump& dump, Wishes wishes) {
    Matches apart(dump, wishes, Halves::Apart);
    const auto is_half = [](const Reading& reading) { return reading.file->size == 2 * kKiB; };
    if (apart.exact() || std::ranges::none_of(apart.readings, is_half)) return apart;
    Matches joined(dump, wishes, Halves::Joined);
    const bool same_set = joined.runs() && apart.runs() && joined.list.front().set == apart.list.front().set;
    const bool better = apart.runs() ? joined.exact() && !same_set : joined.runs();
    return std::move(better ? joined : apart);
}

/// Adds the files of the parent set. One that cannot be read is worth a word only if the clone needs it.
bool borrow_from_parent(Dump& dump, const Match& clone, std::span<const Path> folders) {
    std::vector<Path> places{folder_around(dump.source())};
    places.insert(places.end(), folders.begin(), folders.end());
    const bool needed = clone.missing > 0;
    for (const Path& path : paths_named(clone.set->parent, places)) {
        if (std::error_code error; std::filesystem::equivalent(path, dump.source(), error)) continue;
        try {
            const Dump parent = read_dump(path);
            for (DumpFile file : parent.files()) {
                file.name = printable_name(path.string()) + '/' + file.name;
                file.borrowed = true;
                dump.add(std::move(file));
            }
        } catch (const UserError&) {
            if (needed) throw;
        }
        return true;
    }
    return false;
}

void refuse_other_boards(const Dump& dump, const Matches& matches, Wishes wishes) {
    const OtherBoard* named_for = find_other_board(stem_of(dump.source()));
    if (matches.exact() && named_for == nullptr) return;
    const Sighting sighting = sight_other_board(dump);
    const auto uses_its_chip = [&](const Fitting& fitting) {
        // With --set, a file under MAME's name for that set loads whatever it holds.
        const Evidence most = wishes.only != nullptr ? Evidence::Socket : Evidence::Name;
        return fitting.evidence != Evidence::None && fitting.evidence <= most &&
               std::ranges::find(sighting.files, fitting.reading->file) != sighting.files.end();
    };
    const bool half_run = matches.any_chosen_chip(uses_its_chip);
    const bool wished =
        wishes.only != nullptr || (!matches.list.empty() && matches.list.front().set == wishes.named_for);
    const bool refuse = wishes.only != nullptr
                            ? half_run && sighting.by_content
                            : half_run || sighting.board == named_for || (!matches.runs() && !wished);
    if (sighting.board != nullptr && refuse) throw not_emulated(dump.source().string(), *sighting.board);
    if (named_for != nullptr && !matches.runs() && !wished)
        throw not_emulated(dump.source().string(), *named_for);
}

RomSet set_from(const Match& match, const Dump& dump) {
    std::vector<FoundChip> chips;
    std::vector<std::string> warnings;
    std::vector<Path> more_files;
    std::set<std::string_view> lenders;
    for (const auto& [chip, evidence, reading, rival] : match.fittings) {
        if (evidence == Evidence::None) {
            chips.push_back(
                {chip, ChipState::Missing, reading ? reading->file->name : "", reading ? reading->size : 0});
            continue;
        }
        const DumpFile& file = *reading->file;
        chips.push_back(found_chip(*chip, reading->contents(), file.name, file.path));
        chips.back().repair = reading->repair;
        if (reading->second_half != nullptr && reading->second_half->path != file.path) {
            more_files.push_back(reading->second_half->path);
        }
        if (file.borrowed) lenders.insert(file.folder().substr(0, file.folder().size() - 1));
        if (rival != nullptr) {
            warnings.push_back(fmt::format("Both {} and {} are named for socket {}; the first is used.",
                                           file.name, rival->file->name, reading->socket));
        }
    }
    RomSet set = assemble(*match.set, std::move(chips), dump.source().string());
    if (set.family == Family::Unknown && !match.folder.empty())
        set.title = stem_of(dump.source() / match.folder);
    if (!lenders.empty())
        set.notes.push_back(fmt::format("Some chips come from {}", fmt::join(lenders, " and ")));
    set.warnings.insert(set.warnings.end(), warnings.begin(), warnings.end());
    set.files.insert(set.files.end(), more_files.begin(), more_files.end());
    return set;
}

std::vector<std::string> unused_files(const Matches& matches) {
    std::set<const DumpFile*> seen;
    for (const Match& match : matches.list) {
        for (const Fitting& fitting : match.fittings) {
            if (fitting.reading != nullptr)
                seen.insert({fitting.reading->file, fitting.reading->second_half});
        }
    }
    std::vector<std::string> names;
    for (const Reading& reading : matches.readings) {
        if (!reading.file->borrowed && seen.insert(reading.file).second) names.push_back(reading.file->name);
    }
    return names;
}

}  // namespace

Inventory recognise(Dump dump, const KnownSet* only, std::span<const Path> folders) {
    const Wishes wishes{only, find_set(stem_of(dump.source()))};
    Matches matches = best_matches(dump, wishes);
    refuse_other_boards(dump, matches, wishes);

    const bool has_gap = matches.any_chosen_chip([](const Fitting& fitting) {
        return fitting.evidence == Evidence::None && fitting.chip->role != Role::Timing;
    });
    const bool has_own =
        matches.any_chosen_chip([](const Fitting& fitting) { return fitting.evidence != Evidence::None; });
    if (has_gap && has_own) {
        // Split from its parent, a clone may be a single chip that other sets have too: its name decides.
        const bool by_name = only == nullptr && !matches.runs() && wishes.named_for != nullptr;
        Match clone = matches.list.front();
        if (by_name && !wishes.named_for->parent.empty()) clone.set = wishes.named_for;
        if (!clone.set->parent.empty() && borrow_from_parent(dump, clone, folders)) {
            matches = best_matches(dump, wishes);
        }
    }

    Inventory inventory{.unused = unused_files(matches)};
    inventory.guessed = !matches.list.empty() && matches.list.front().guessed;
    for (const Match& match : matches.list) inventory.sets.push_back(set_from(match, dump));
    return inventory;
}

}  // namespace waka::roms

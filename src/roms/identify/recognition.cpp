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
    Matches(const Dump& dump, Wishes wishes, Cut cut)
        : readings(readings_of(dump, cut)), list(match_sets(readings, wishes)) {}

    [[nodiscard]] bool runs() const { return !list.empty() && list.front().missing == 0; }
    [[nodiscard]] bool exact() const { return runs() && list.front().exact; }
    [[nodiscard]] bool any_chosen_chip(auto test) const {
        return !list.empty() && std::ranges::any_of(list.front().fittings, test);
    }

    [[nodiscard]] bool has_eprom() const {
        return any_chosen_chip(
            [](const Fitting& f) { return is_eprom(*f.chip) && f.evidence != Evidence::None; });
    }
    [[nodiscard]] bool has_halves() const {
        return std::ranges::any_of(readings,
                                   [](const Reading& reading) { return reading.file->size == 2 * kKiB; });
    }

    std::vector<Reading> readings;
    std::vector<Match> list;
};

/// Joining 2 KB chips is a last resort, as it would make every set of them pass for a second set too.
Matches whole_file_matches(const Dump& dump, Wishes wishes) {
    Matches apart(dump, wishes, Cut::AsGiven);
    if (apart.exact() || !apart.has_halves()) return apart;
    Matches joined(dump, wishes, Cut::Joined);
    const bool same_set = joined.runs() && apart.runs() && joined.list.front().set == apart.list.front().set;
    const bool better = apart.runs() ? joined.exact() && !same_set : joined.runs();
    return std::move(better ? joined : apart);
}

/// Whether `split` drops a file that `whole` runs, as when it finds the original beside a patched chip.
bool leaves_a_file_out(const Matches& split, const Matches& whole) {
    return whole.any_chosen_chip([&](const Fitting& used) {
        return is_eprom(*used.chip) && !split.any_chosen_chip([&](const Fitting& fitting) {
            return fitting.reading != nullptr && fitting.reading->file == used.reading->file;
        });
    });
}

/// So is splitting files, for the same reason.
Matches best_matches(const Dump& dump, Wishes wishes) {
    Matches whole = whole_file_matches(dump, wishes);
    if (whole.exact()) return whole;
    const auto is_piece = [](const Reading& reading) { return reading.name.empty(); };
    if (std::ranges::none_of(readings_of(dump, Cut::JoinedAndSplit), is_piece)) return whole;
    Matches split(dump, wishes, Cut::JoinedAndSplit);
    const bool lacks_less =
        whole.has_eprom() && !split.list.empty() && split.list.front().missing < whole.list.front().missing;
    const bool better =
        whole.runs() ? split.exact() && !leaves_a_file_out(split, whole) : split.runs() || lacks_less;
    return std::move(better ? split : whole);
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

/// What a chip that is not there at all can be taken from. One of the wrong size is a fault to report.
const FoundChip* loan_for(const Fitting& fitting, const RomSet* lender) {
    if (lender == nullptr || fitting.reading != nullptr || fitting.chip->role == Role::Timing) return nullptr;
    const auto found = std::ranges::find(lender->chips, fitting.chip, &FoundChip::chip);
    return found == lender->chips.end() || found->state == ChipState::Missing ? nullptr : &*found;
}

RomSet set_from(const Match& match, const Dump& dump, const RomSet* lender) {
    std::vector<FoundChip> chips;
    std::vector<std::string> warnings;
    std::vector<Path> more_files;
    std::set<std::string_view> lenders;
    std::vector<std::string_view> lent;
    for (const Fitting& fitting : match.fittings) {
        const auto& [chip, evidence, reading, rival] = fitting;
        if (const FoundChip* loan = loan_for(fitting, lender)) {
            chips.push_back(found_chip(*chip, loan->contents,
                                       printable_name(lender->source) + '/' + loan->file, loan->path));
            lent.push_back(label_of(*lender, *loan));
            continue;
        }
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
    if (!lent.empty()) {
        set.notes.push_back(fmt::format("The missing chips are borrowed from {}: {}",
                                        printable_name(lender->source), fmt::join(lent, " ")));
    }
    set.warnings.insert(set.warnings.end(), warnings.begin(), warnings.end());
    set.files.insert(set.files.end(), more_files.begin(), more_files.end());
    return set;
}

std::string hack_in(const Match& match) { return match.exact ? "" : hack_of_folder(match.folder); }

RomSet hack_from(const Match& match, const Dump& dump, const RomSet* lender, const std::string& name) {
    RomSet set = set_from(match, dump, lender);
    set.name = name;
    set.title = stem_of(dump.source() / match.folder);
    return set;
}

/// A hack of 4 KB chips runs over a parent of 2 KB ones only if those are joined. It points into `joined`.
void add_joined_hacks(std::vector<Match>& list, const Matches& joined) {
    for (const Match& hack : joined.list) {
        const auto in_its_folder = [&](const Match& match) { return match.folder == hack.folder; };
        const auto runs_there = [&](const Match& match) {
            return in_its_folder(match) && match.missing == 0;
        };
        if (hack.missing > 0 || hack_in(hack).empty() || std::ranges::any_of(list, runs_there)) continue;
        std::erase_if(list, in_its_folder);
        if (list.size() < kMaxSetsInDump) list.push_back(hack);
    }
}

std::vector<const Reading*> unused_readings(const Matches& matches) {
    std::set<const DumpFile*> seen;
    for (const Match& match : matches.list) {
        for (const Fitting& fitting : match.fittings) {
            if (fitting.reading != nullptr)
                seen.insert({fitting.reading->file, fitting.reading->second_half});
        }
    }
    std::vector<const Reading*> unused;
    for (const Reading& reading : matches.readings) {
        if (!reading.file->borrowed && seen.insert(reading.file).second) unused.push_back(&reading);
    }
    return unused;
}

/// Whether there is a strange file for each program chip that `match` lacks, or a strange program in place of
/// all.
bool is_something_else(const Match& match, const std::vector<const Reading*>& unused) {
    std::multiset<u64> strangers;
    for (const Reading* reading : unused) {
        if (!reading->known && reading->size >= 2 * kKiB) strangers.insert(reading->size);
    }
    if (strangers.empty()) return false;
    int found = 0, replaced = 0, lacking = 0;
    for (const Fitting& fitting : match.fittings) {
        if (fitting.chip->role != Role::Program) continue;
        if (fitting.reading != nullptr) {
            ++found;
        } else {
            ++(strangers.extract(fitting.chip->size) ? replaced : lacking);
        }
    }
    return found == 0 || (replaced > 0 && lacking == 0);
}

}  // namespace

Inventory recognise(Dump dump, const KnownSet* only, std::span<const Path> folders, const Extras& extras) {
    const Wishes wishes{only, find_set(stem_of(dump.source())), extras.hack};
    Matches matches = best_matches(dump, wishes);
    refuse_other_boards(dump, matches, wishes);

    const bool has_gap = matches.any_chosen_chip([](const Fitting& fitting) {
        return fitting.evidence == Evidence::None && fitting.chip->role != Role::Timing;
    });
    const bool has_own =
        matches.any_chosen_chip([](const Fitting& fitting) { return fitting.evidence != Evidence::None; });
    const RomSet* lender = has_own ? extras.lender : nullptr;
    if (has_gap && has_own && lender == nullptr) {
        // Split from its parent, a clone may be a single chip that other sets have too: its name decides.
        const bool by_name = only == nullptr && !matches.runs() && wishes.named_for != nullptr;
        Match clone = matches.list.front();
        if (by_name && !wishes.named_for->parent.empty()) clone.set = wishes.named_for;
        if (!clone.set->parent.empty() && borrow_from_parent(dump, clone, folders)) {
            matches = best_matches(dump, wishes);
        }
    }

    std::optional<Matches> joined;
    const auto in_hack_folder = [](const DumpFile& file) { return !hack_of_folder(file.folder()).empty(); };
    if (only == nullptr && matches.runs() && matches.has_halves() &&
        std::ranges::any_of(dump.files(), in_hack_folder))
        add_joined_hacks(matches.list, joined.emplace(dump, wishes, Cut::Joined));

    Inventory inventory;
    const std::vector<const Reading*> unused = unused_readings(matches);
    for (const Reading* reading : unused) inventory.unused.push_back(reading->file->name);
    inventory.is_unknown = only == nullptr && !matches.list.empty() &&
                           matches.list.front().set != wishes.named_for &&
                           is_something_else(matches.list.front(), unused);
    inventory.guessed = !matches.list.empty() && matches.list.front().guessed;
    for (const Match& match : matches.list) {
        // What runs unasked keeps its known set's name, under which its states and settings are filed.
        const bool first = inventory.sets.empty();
        const std::string hack = first ? std::string(extras.hack) : hack_in(match);
        const RomSet* its_lender = first ? lender : nullptr;
        inventory.sets.push_back(hack.empty() ? set_from(match, dump, its_lender)
                                              : hack_from(match, dump, its_lender, hack));
    }
    if (matches.list.size() > 1 && extras.hack.empty() && !hack_in(matches.list.front()).empty()) {
        inventory.sets.front().notes.push_back(
            fmt::format("This is {}, of the sets in subfolders", hack_in(matches.list.front())));
    }
    return inventory;
}

}  // namespace waka::roms

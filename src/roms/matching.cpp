#include "roms/matching.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "support/text.hpp"

namespace waka::roms {
namespace {

using FileSet = std::set<const DumpFile*>;

/// A file that may be a certain chip, and why.
struct Lead {
    const Reading* reading;
    std::string_view folder;
    bool fits, by_content, by_name;
};

struct ChipLeads {
    const Chip* chip;
    std::vector<Lead> leads;
};

bool is_eprom(const Chip& chip) { return chip.job == Job::Program || chip.job == Job::Graphics; }

/// Merged archives keep a clone's own chips in a folder of its name.
const KnownSet* set_of_folder(std::string_view folder) {
    return find_set(Path(folder).parent_path().filename().string());
}

/// A clone shares chips with its parent, whose files may have other names.
std::string_view name_in_parent(const KnownSet& set, const Chip& chip) {
    if (const KnownSet* parent = find_set(set.parent)) {
        for (const Chip* other : parent->chips()) {
            if (other->crc == chip.crc) return other->name;
        }
    }
    return chip.name;
}

std::vector<ChipLeads> leads_for(const KnownSet& set, const std::vector<Reading>& readings) {
    std::vector<ChipLeads> all;
    for (const Chip* chip : set.chips()) {
        const std::string_view socket = socket_of(set, *chip);
        const std::string_view other_name = name_in_parent(set, *chip);
        std::vector<Lead>& leads = all.emplace_back(chip).leads;
        for (const Reading& reading : readings) {
            const bool fits = reading.size == chip->size && !reading.file->contents.empty();
            const bool by_content = fits && reading.crc == chip->crc;
            const bool by_name = reading.name == chip->name || reading.name == other_name;
            if (by_content || by_name || (!socket.empty() && reading.socket == socket)) {
                leads.push_back({&reading, reading.file->folder(), fits, by_content, by_name});
            }
        }
    }
    return all;
}

/// Chooses a file for each chip, for a set that lives in one folder of the dump.
struct Fitter {
    std::string_view home;
    const FileSet& claimed;  // by sets that are whole and unaltered
    bool asked_for;

    /// Higher is better, and 0 rules the file out. A patched file under the chip's own name beats the
    /// original kept beside it, but a known chip under the wrong name goes by its contents.
    [[nodiscard]] int rank(const Chip& chip, const Lead& lead) const {
        const Reading& reading = *lead.reading;
        if (lead.folder == home) {
            if (lead.by_name) return lead.by_content ? 10 : reading.known ? 7 : 9;
            if (lead.by_content) return 8;
            return is_eprom(chip) && claimed.contains(reading.file) ? 0 : 6;
        }
        if (lead.by_content) return reading.file->borrowed ? 3 : 5;
        if (reading.file->borrowed) return lead.by_name ? 1 : 0;
        if (chip.job != Job::Program) return lead.by_name ? 4 : claimed.contains(reading.file) ? 0 : 2;
        // Pieces of two programs in neighbouring folders must not be mixed.
        const bool of_a_set = set_of_folder(lead.folder) != nullptr;
        return lead.by_name && (asked_for || home.starts_with(lead.folder) || of_a_set) ? 4 : 0;
    }

    [[nodiscard]] Fitting fit(const ChipLeads& candidates) const {
        const Chip& chip = *candidates.chip;
        Fitting fitting{&chip};
        const Lead* misfit = nullptr;
        int best = 0;
        for (const Lead& lead : candidates.leads) {
            const Reading* reading = lead.reading;
            const int value = 2 * rank(chip, lead) - (reading->repair.empty() ? 0 : 1);
            if (value <= 0) continue;
            if (!lead.fits) {
                const bool nearer = misfit == nullptr || (lead.by_name && !misfit->by_name);
                if (nearer && lead.folder == home && reading->repair.empty()) misfit = &lead;
            } else if (value > best) {
                best = value;
                const auto evidence = lead.by_content ? Evidence::Content
                                      : lead.by_name  ? Evidence::Name
                                                      : Evidence::Socket;
                fitting = {&chip, evidence, reading};
            } else if (value == best && fitting.evidence == Evidence::Socket &&
                       reading->crc != fitting.reading->crc) {
                fitting.rival = reading;
            }
        }
        // A cut file under the chip's own name is a fault to report, not a reason to take a stranger.
        const bool stranger = fitting.evidence == Evidence::Socket && misfit != nullptr && misfit->by_name &&
                              misfit->reading->file != fitting.reading->file;
        if (misfit != nullptr && (best == 0 || stranger)) return {&chip, Evidence::None, misfit->reading};
        return fitting;
    }

    [[nodiscard]] Match match(const KnownSet& set, const std::vector<ChipLeads>& all) const {
        Match match{&set, home};
        for (const ChipLeads& candidates : all) {
            const Fitting& fitting = match.fittings.emplace_back(fit(candidates));
            const Chip& chip = *fitting.chip;
            const bool needed = is_needed(chip, fitting.reading != nullptr);
            if (needed && fitting.evidence != Evidence::Content) match.exact = false;
            if (fitting.evidence == Evidence::Socket) match.guessed = true;
            if (fitting.evidence == Evidence::None) {
                match.missing += needed ? 1 : 0;
                if (fitting.reading != nullptr && fitting.reading->name == chip.name) match.score += 16;
                continue;
            }
            // A name that is only the socket's, such as "5e", says nothing about the set.
            const bool bare = fitting.evidence == Evidence::Name && chip.name == fitting.reading->socket;
            const int weight = 1 + static_cast<int>(bare ? Evidence::Socket : fitting.evidence);
            match.score += weight * chip.size - (fitting.reading->repair.empty() ? 0 : 1);
        }
        return match;
    }
};

/// The files of sets whose program and graphics are all there by content.
FileSet claimed_files(const std::vector<std::vector<ChipLeads>>& sets) {
    FileSet claimed;
    for (const std::vector<ChipLeads>& chips : sets) {
        const bool whole = std::ranges::all_of(chips, [](const ChipLeads& candidates) {
            return !is_eprom(*candidates.chip) || std::ranges::any_of(candidates.leads, &Lead::by_content);
        });
        for (const ChipLeads& candidates : whole ? std::span(chips) : std::span<const ChipLeads>()) {
            for (const Lead& lead : candidates.leads) {
                if (lead.by_content) claimed.insert(lead.reading->file);
            }
        }
    }
    return claimed;
}

/// A kit scrambles or replaces the program, so borrowed art or colours must not bring one in.
bool shows_its_kit(const Match& match) {
    const auto any = [&](Job job, auto test) {
        return std::ranges::any_of(match.fittings,
                                   [&](const Fitting& f) { return f.chip->job == job && test(f); });
    };
    const auto by_content = [](const Fitting& f) { return f.evidence == Evidence::Content; };
    switch (match.set->kit) {
        case board::Kit::None: return true;
        case board::Kit::PacPlus:
            return any(Job::Program, [](const Fitting& f) { return f.evidence >= Evidence::Name; });
        case board::Kit::MsPacmanBootleg:
            return any(Job::Program, [](const Fitting& f) { return f.reading != nullptr; });
        default:
            return any(Job::Program,
                       [](const Fitting& f) { return f.chip->offset >= 0x8000 && f.reading; }) ||
                   (any(Job::Program, by_content) && any(Job::Graphics, by_content));
    }
}

bool lives_at_home(const Match& match) {
    return std::ranges::any_of(match.fittings, [&](const Fitting& fitting) {
        return is_eprom(*fitting.chip) && fitting.reading != nullptr &&
               fitting.reading->file->folder() == match.folder;
    });
}

long depth_of(const Match& match) { return std::ranges::count(match.folder, '/'); }

/// Clones share most chips, so each file would suggest dozens of sets. This keeps, best first, those that
/// are exact and those that account for a file that no better one does.
std::vector<Match> without_echoes(std::vector<Match> matches) {
    std::vector<Match> kept;
    FileSet explained;
    std::set<const KnownSet*> exact_sets;
    for (Match& match : matches) {
        const bool adds = std::ranges::any_of(match.fittings, [&](const Fitting& fitting) {
            const Evidence least = match.missing == 0 ? Evidence::Socket : Evidence::Name;
            return is_eprom(*fitting.chip) && fitting.evidence >= least && !fitting.reading->file->borrowed &&
                   !explained.contains(fitting.reading->file);
        });
        const bool keep = match.exact ? exact_sets.insert(match.set).second : adds || kept.empty();
        if (!keep && !match.exact) continue;
        for (const Fitting& fitting : match.fittings) {
            if (fitting.reading != nullptr)
                explained.insert({fitting.reading->file, fitting.reading->second_half});
        }
        if (keep) kept.push_back(std::move(match));
    }
    return kept;
}

}  // namespace

std::vector<Match> match_sets(const std::vector<Reading>& readings, Wishes wishes) {
    std::vector<std::vector<ChipLeads>> leads;
    for (const KnownSet& set : known_sets()) leads.push_back(leads_for(set, readings));
    const FileSet claimed = claimed_files(leads);
    std::set<std::string_view> homes;
    for (const Reading& reading : readings) {
        if (!reading.file->borrowed && !reading.file->contents.empty()) homes.insert(reading.file->folder());
    }
    if (homes.empty()) homes.insert("");

    std::vector<Match> matches;
    for (std::size_t i = 0; i < leads.size(); ++i) {
        const KnownSet& set = known_sets()[i];
        const bool asked_for = &set == wishes.only;
        if (wishes.only != nullptr && !asked_for) continue;
        for (const std::string_view home : homes) {
            Match match = Fitter{home, claimed, asked_for}.match(set, leads[i]);
            const bool plausible = asked_for || shows_its_kit(match);
            if (plausible && lives_at_home(match)) matches.push_back(std::move(match));
        }
        if (asked_for && matches.empty()) matches.push_back(Fitter{"", claimed, true}.match(set, leads[i]));
    }

    std::ranges::stable_sort(matches, std::greater{}, [&](const Match& match) {
        return std::tuple(match.exact, match.score, -match.missing, set_of_folder(match.folder) == match.set,
                          match.set == wishes.named_for, -depth_of(match));
    });
    matches = without_echoes(std::move(matches));
    std::ranges::stable_sort(matches, std::greater{}, [&](const Match& match) {
        const bool wished = match.set == wishes.only || match.set == wishes.named_for;
        const auto seniority = match.exact ? known_sets().size() - (match.set - known_sets().data()) : 0;
        return std::tuple(wished, match.missing == 0, wished && !match.guessed, match.set->parent.empty(),
                          -depth_of(match), seniority);
    });
    return matches;
}

}  // namespace waka::roms

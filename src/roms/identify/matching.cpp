#include "roms/identify/matching.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace waka::roms {
namespace {

/// Chooses a file for each chip, for a set that lives in one folder of the dump.
struct Fitter {
    std::string_view home;
    const FileSet& claimed;  // by sets that are whole and unaltered
    bool is_hack = !hack_of_folder(home).empty();

    /// Higher is better, and below 0 rules the file out. A patched file under the chip's own name beats the
    /// original kept beside it, but a known chip under the wrong name goes by its contents.
    [[nodiscard]] int rank_at_home(const Chip& chip, const Candidate& candidate) const {
        if (candidate.by_name) return candidate.by_content ? 4 : candidate.reading->known ? 1 : 3;
        if (candidate.by_content) return 2;
        return is_eprom(chip) && claimed.contains(candidate.reading->file) ? -1 : 0;
    }

    /// A file outside the folder: the best of all, or else one of the right name in a folder above. A hack
    /// lies over whatever is above it, so for that the right socket will do.
    [[nodiscard]] const Candidate* outsider(const ChipCandidates& candidates) const {
        if (candidates.stand_in && candidates.stand_in->by_content) return &*candidates.stand_in;
        for (std::string_view above = home; !above.empty();) {
            above = above.substr(0, above.substr(0, above.size() - 1).rfind('/') + 1);
            for (const Candidate& candidate : candidates.in(above)) {
                if (candidate.fits && candidate.by_name) return &candidate;
            }
            for (const Candidate& candidate : candidates.in(above)) {
                if (candidate.fits && is_hack) return &candidate;
            }
        }
        const bool elsewhere = candidates.stand_in && candidates.stand_in->reading->file->folder() != home;
        return elsewhere ? &*candidates.stand_in : nullptr;
    }

    [[nodiscard]] Fitting fit(const ChipCandidates& candidates) const {
        const Chip& chip = *candidates.chip;
        Fitting fitting{&chip};
        const Candidate* misfit = nullptr;
        int best = -1;
        for (const Candidate& candidate : candidates.in(home)) {
            const Reading* reading = candidate.reading;
            const int value = 2 * rank_at_home(chip, candidate) + (reading->repair.empty() ? 1 : 0);
            if (value < 0) continue;
            if (!candidate.fits) {
                if (misfit == nullptr || (candidate.by_name && !misfit->by_name)) misfit = &candidate;
            } else if (value > best) {
                best = value;
                fitting = {&chip, candidate.evidence(), reading};
            } else if (value == best && fitting.evidence == Evidence::Socket &&
                       reading->crc != fitting.reading->crc) {
                fitting.rival = reading;
            }
        }
        // A cut file under the chip's own name is a fault to report, not a reason to take a stranger.
        const bool cut = misfit != nullptr && misfit->by_name;
        if (fitting.evidence == Evidence::None) {
            const Candidate* other = outsider(candidates);
            if (other != nullptr && (other->by_content || !cut))
                return {&chip, other->evidence(), other->reading};
            return {&chip, Evidence::None, misfit != nullptr ? misfit->reading : nullptr};
        }
        const bool stranger =
            cut && fitting.evidence == Evidence::Socket && misfit->reading->file != fitting.reading->file;
        return stranger ? Fitting{&chip, Evidence::None, misfit->reading} : fitting;
    }

    [[nodiscard]] Match match(const KnownSet& set, const std::vector<ChipCandidates>& all) const {
        Match match{&set, home, set_of_folder(home) == &set};
        for (const ChipCandidates& candidates : all) {
            const Fitting& fitting = match.fittings.emplace_back(fit(candidates));
            const Chip& chip = *fitting.chip;
            const bool needed = is_needed(chip, fitting.reading != nullptr);
            if (needed && fitting.evidence != Evidence::Content) match.exact = false;
            if (fitting.evidence == Evidence::Socket) match.guessed = true;
            if (fitting.evidence == Evidence::None) {
                match.missing += needed ? 1 : 0;
                // A cut file counts for more here than in a set whose smaller socket it happens to fit.
                if (fitting.reading != nullptr && fitting.reading->name == chip.name) {
                    const int kept = static_cast<int>(std::min<u64>(fitting.reading->size, chip.size));
                    match.score += 16 + (1 + static_cast<int>(Evidence::Socket)) * kept;
                }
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

/// A kit scrambles or replaces the program, so borrowed art or colours must not bring one in.
bool shows_its_kit(const Match& match, bool is_named_for) {
    const auto any = [&](Role role, auto test) {
        return std::ranges::any_of(match.fittings,
                                   [&](const Fitting& f) { return f.chip->role == role && test(f); });
    };
    const auto by_content = [](const Fitting& f) { return f.evidence == Evidence::Content; };
    const board::Kit& kit = *match.set->kit;
    if (!match.set->is_wired_as_pacman()) {
        // Many of these have files called "6e" or "1.bin", as homebrew for Pac-Man may have.
        const auto is_unnamed = [](const Fitting& f) { return f.evidence < Evidence::Name; };
        const auto is_telling = [](const Fitting& f) {
            return f.evidence == Evidence::Name && is_telling_name(f.chip->name);
        };
        return any(Role::Program, by_content) || any(Role::Program, is_telling) ||
               ((match.in_own_folder || is_named_for) && !any(Role::Program, is_unnamed));
    }
    if (kit.encrypts_program)
        return any(Role::Program, [](const Fitting& f) { return f.evidence >= Evidence::Name; });
    if (kit.bypass_bank) {
        return any(Role::Program, [](const Fitting& f) { return f.chip->offset >= 0x8000 && f.reading; }) ||
               (any(Role::Program, by_content) && any(Role::Graphics, by_content));
    }
    return !kit.decodes_a15() || any(Role::Program, [](const Fitting& f) { return f.reading != nullptr; });
}

/// Sets differ in their program or graphics, but a hack in a subfolder may change only a PROM.
bool can_tell_apart(const Match& match, const Fitting& fitting) {
    return is_eprom(*fitting.chip) ||
           (!match.folder.empty() && match.missing == 0 && fitting.chip->role != Role::Timing &&
            fitting.evidence != Evidence::Content);
}

bool lives_at_home(const Match& match) {
    return std::ranges::any_of(match.fittings, [&](const Fitting& fitting) {
        return can_tell_apart(match, fitting) && fitting.reading != nullptr &&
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
            return can_tell_apart(match, fitting) && fitting.evidence >= least &&
                   !fitting.reading->file->borrowed && !explained.contains(fitting.reading->file);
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
    std::vector<std::vector<ChipCandidates>> per_set;
    for (const KnownSet& set : known_sets())
        per_set.push_back(candidates_for(set, readings, &set == wishes.only));
    const FileSet claimed = claimed_files(per_set);
    std::set<std::string_view> homes;
    for (const Reading& reading : readings) {
        if (!reading.file->borrowed && !reading.file->contents.empty()) homes.insert(reading.file->folder());
    }
    if (homes.empty()) homes.insert("");
    if (!wishes.hack.empty())
        std::erase_if(homes, [&](std::string_view home) { return hack_of_folder(home) != wishes.hack; });

    std::vector<Match> matches;
    for (std::size_t i = 0; i < per_set.size(); ++i) {
        const KnownSet& set = known_sets()[i];
        const bool asked_for = &set == wishes.only;
        if (wishes.only != nullptr && !asked_for) continue;
        for (const std::string_view home : homes) {
            Match match = Fitter{home, claimed}.match(set, per_set[i]);
            const bool plausible = asked_for || shows_its_kit(match, &set == wishes.named_for);
            if (plausible && lives_at_home(match)) matches.push_back(std::move(match));
        }
        if (asked_for && matches.empty()) matches.push_back(Fitter{"", claimed}.match(set, per_set[i]));
    }

    std::ranges::stable_sort(matches, std::greater{}, [&](const Match& match) {
        return std::tuple(match.exact, match.score, -match.missing, match.in_own_folder,
                          match.set == wishes.named_for, -depth_of(match));
    });
    matches = without_echoes(std::move(matches));
    std::ranges::stable_sort(matches, std::greater{}, [&](const Match& match) {
        const bool wished = match.set == wishes.only || match.set == wishes.named_for;
        const auto seniority = match.exact ? known_sets().size() - (match.set - known_sets().data()) : 0;
        return std::tuple(wished, match.missing == 0, wished && !match.guessed, match.set->parent.empty(),
                          -depth_of(match), seniority);
    });
    if (matches.size() > kMaxSetsInDump) matches.erase(matches.begin() + kMaxSetsInDump, matches.end());
    return matches;
}

}  // namespace waka::roms

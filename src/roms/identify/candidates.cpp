#include "roms/identify/candidates.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "roms/catalog/other_boards.hpp"
#include "roms/identify/assembly.hpp"

namespace waka::roms {
namespace {

/// A clone shares chips with its parent, whose files may have other names.
std::string_view name_in_parent(const KnownSet& set, const Chip& chip) {
    if (const KnownSet* parent = find_set(set.parent)) {
        for (const Chip* other : parent->chips()) {
            if (other->crc == chip.crc) return other->name;
        }
    }
    return chip.name;
}

/// How well a file serves a set that lives in another folder. 0 rules it out.
int rank_as_stand_in(const Chip& chip, const Candidate& candidate, bool asked_for) {
    const DumpFile& file = *candidate.reading->file;
    if (!candidate.fits) return 0;
    if (candidate.by_content) return file.borrowed ? 4 : 5;
    if (file.borrowed) return candidate.by_name ? 1 : 0;
    if (chip.role != Role::Program)
        return candidate.by_name ? 3 : candidate.reading->known && is_eprom(chip) ? 0 : 2;
    // Pieces of two programs in neighbouring folders must not be mixed.
    return candidate.by_name && (asked_for || set_of_folder(file.folder()) != nullptr) ? 3 : 0;
}

std::string_view last_part_of(std::string_view folder) {
    if (!folder.empty()) folder.remove_suffix(1);
    return folder.substr(folder.rfind('/') + 1);
}

}  // namespace

std::span<const Candidate> ChipCandidates::in(std::string_view folder) const {
    const auto found = by_folder.find(folder);
    return found == by_folder.end() ? std::span<const Candidate>() : found->second;
}

std::vector<ChipCandidates> candidates_for(const KnownSet& set, const std::vector<Reading>& readings,
                                           bool asked_for) {
    std::vector<ChipCandidates> all;
    for (const Chip* chip : set.chips()) {
        const std::string_view socket = socket_of(set, *chip);
        const std::string_view other_name = name_in_parent(set, *chip);
        ChipCandidates& candidates = all.emplace_back(chip);
        int best = 0;
        for (const Reading& reading : readings) {
            if (reading.size != chip->size && !reading.repair.empty()) continue;
            const bool fits = reading.size == chip->size && !reading.file->contents.empty();
            const Candidate candidate{&reading, fits, fits && reading.crc == chip->crc,
                                      reading.name == chip->name || reading.name == other_name};
            if (!candidate.by_content && !candidate.by_name && (socket.empty() || reading.socket != socket))
                continue;
            candidates.by_folder[reading.file->folder()].push_back(candidate);
            if (const int rank = rank_as_stand_in(*chip, candidate, asked_for); rank > best) {
                best = rank;
                candidates.stand_in = candidate;
            }
        }
    }
    return all;
}

FileSet claimed_files(const std::vector<std::vector<ChipCandidates>>& sets) {
    FileSet claimed;
    const auto claim = [&](const ChipCandidates& candidates) {
        for (const auto& [folder, in_folder] : candidates.by_folder) {
            for (const Candidate& candidate : in_folder) {
                if (candidate.by_content) claimed.insert(candidate.reading->file);
            }
        }
    };
    for (const std::vector<ChipCandidates>& chips : sets) {
        const bool whole = std::ranges::all_of(chips, [](const ChipCandidates& candidates) {
            return !is_eprom(*candidates.chip) || (candidates.stand_in && candidates.stand_in->by_content);
        });
        if (whole) std::ranges::for_each(chips, claim);
    }
    return claimed;
}

const KnownSet* set_of_folder(std::string_view folder) { return find_set(last_part_of(folder)); }

std::string as_hack_name(std::string_view name) {
    constexpr std::size_t kLongest = 32;  // what a state file holds
    std::string word = lower_case(name.substr(0, kLongest));
    const auto is_odd = [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-'; };
    std::ranges::replace_if(word, is_odd, '_');
    return word;
}

std::string hack_of_folder(std::string_view folder) {
    const std::string name = as_hack_name(last_part_of(folder));
    const bool taken = name == kBuiltinName || find_set(name) != nullptr || find_other_board(name) != nullptr;
    return taken ? "" : name;
}

}  // namespace waka::roms

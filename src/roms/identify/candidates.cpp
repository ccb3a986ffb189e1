#include "roms/identify/candidates.hpp"

#include <algorithm>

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
int rank_as_stand_in(const Chip& chip, const Lead& lead, bool asked_for) {
    const DumpFile& file = *lead.reading->file;
    if (!lead.fits) return 0;
    if (lead.by_content) return file.borrowed ? 4 : 5;
    if (file.borrowed) return lead.by_name ? 1 : 0;
    if (chip.job != Job::Program) return lead.by_name ? 3 : lead.reading->known && is_eprom(chip) ? 0 : 2;
    // Pieces of two programs in neighbouring folders must not be mixed.
    return lead.by_name && (asked_for || set_of_folder(file.folder()) != nullptr) ? 3 : 0;
}

}  // namespace

std::span<const Lead> ChipLeads::in(std::string_view folder) const {
    const auto found = by_folder.find(folder);
    return found == by_folder.end() ? std::span<const Lead>() : found->second;
}

std::vector<ChipLeads> leads_for(const KnownSet& set, const std::vector<Reading>& readings, bool asked_for) {
    std::vector<ChipLeads> all;
    for (const Chip* chip : set.chips()) {
        const std::string_view socket = socket_of(set, *chip);
        const std::string_view other_name = name_in_parent(set, *chip);
        ChipLeads& candidates = all.emplace_back(chip);
        int best = 0;
        for (const Reading& reading : readings) {
            if (reading.size != chip->size && !reading.repair.empty()) continue;
            const bool fits = reading.size == chip->size && !reading.file->contents.empty();
            const Lead lead{&reading, fits, fits && reading.crc == chip->crc,
                            reading.name == chip->name || reading.name == other_name};
            if (!lead.by_content && !lead.by_name && (socket.empty() || reading.socket != socket)) continue;
            candidates.by_folder[reading.file->folder()].push_back(lead);
            if (const int rank = rank_as_stand_in(*chip, lead, asked_for); rank > best) {
                best = rank;
                candidates.stand_in = lead;
            }
        }
    }
    return all;
}

FileSet claimed_files(const std::vector<std::vector<ChipLeads>>& sets) {
    FileSet claimed;
    const auto claim = [&](const ChipLeads& candidates) {
        for (const auto& [folder, leads] : candidates.by_folder) {
            for (const Lead& lead : leads) {
                if (lead.by_content) claimed.insert(lead.reading->file);
            }
        }
    };
    for (const std::vector<ChipLeads>& chips : sets) {
        const bool whole = std::ranges::all_of(chips, [](const ChipLeads& candidates) {
            return !is_eprom(*candidates.chip) || (candidates.stand_in && candidates.stand_in->by_content);
        });
        if (whole) std::ranges::for_each(chips, claim);
    }
    return claimed;
}

const KnownSet* set_of_folder(std::string_view folder) {
    if (folder.empty()) return nullptr;
    folder.remove_suffix(1);
    return find_set(folder.substr(folder.rfind('/') + 1));
}

}  // namespace waka::roms

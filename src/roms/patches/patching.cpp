#include "roms/patches/patching.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/patches/formats.hpp"

namespace waka::roms {
namespace {

/// The chips that one patch takes for a single file.
class PatchTarget {
public:
    PatchTarget(std::string name, std::vector<FoundChip*> chips)
        : name_(std::move(name)), chips_(std::move(chips)) {}

    [[nodiscard]] Bytes contents() const {
        Bytes bytes;
        for (const FoundChip* found : chips_)
            bytes.insert(bytes.end(), found->contents.begin(), found->contents.end());
        return bytes;
    }

    /// The file with that size and checksum, if this is it. A program may have been padded with zeros.
    [[nodiscard]] std::optional<Bytes> as_file(u64 size, u32 crc) const {
        Bytes bytes = contents();
        while (is_program() && bytes.size() > size && bytes.back() == 0) bytes.pop_back();
        return bytes.size() == size && crc32_of(bytes) == crc ? std::optional(bytes) : std::nullopt;
    }

    void store(Bytes patched, const Patch& patch) const {
        const std::size_t size = contents().size();
        if (patched.size() > size || (patched.size() < size && !is_program())) {
            throw UserError(patch.name,
                            fmt::format("makes {} bytes, but {} has {}", patched.size(), name_, size),
                            "It is for another set or chip. An IPS for one chip needs that chip's socket in "
                            "its name, as in hack_6j.ips.");
        }
        patched.resize(size);
        ByteView rest = patched;
        for (FoundChip* found : chips_) {
            const std::size_t length = found->contents.size();
            *found = found_chip(*found->chip, rest.first(length), found->file, found->path);
            rest = rest.subspan(length);
        }
    }

private:
    [[nodiscard]] bool is_program() const { return chips_.size() > 1; }

    std::string name_;
    std::vector<FoundChip*> chips_;
};

PatchTarget one_chip(const RomSet& set, FoundChip& found) {
    return {fmt::format("chip {}", label_of(set, found)), {&found}};
}

PatchTarget whole_program(RomSet& set) {
    std::vector<FoundChip*> chips;
    for (FoundChip& found : set.chips) {
        if (found.chip->role == Role::Program) chips.push_back(&found);
    }
    return {"the program", chips};
}

std::string file_name_of(const Patch& patch) { return lower_case(Path(patch.name).filename().string()); }

/// `socket` is the one in a patch's name, and may be empty.
bool sits_in(const RomSet& set, const FoundChip& found, std::string_view socket) {
    return !socket.empty() && socket_of(*set.known_set, *found.chip) == socket;
}

PatchTarget target_of_ips(RomSet& set, const Patch& patch, std::string_view socket) {
    const Path stem = Path(file_name_of(patch)).stem();
    for (FoundChip& found : set.chips) {
        const bool is_named = stem == found.chip->name || sits_in(set, found, socket);
        if (is_named && !found.contents.empty()) return one_chip(set, found);
    }
    if (socket.empty()) return whole_program(set);
    throw UserError(patch.name,
                    fmt::format("is named for socket {}, but {} has no chip there", socket, set.name),
                    "Load the set that the patch was made for.");
}

void patch_with_bps(RomSet& set, const Patch& patch, std::string_view socket) {
    const BpsHeading heading = heading_of_bps(patch);
    // Two chips may be alike, as blank ones are, so the one in its name comes first.
    std::vector<PatchTarget> targets;
    for (FoundChip& found : set.chips) {
        if (found.contents.empty()) continue;
        targets.insert(sits_in(set, found, socket) ? targets.begin() : targets.end(), one_chip(set, found));
    }
    targets.push_back(whole_program(set));
    for (const PatchTarget& target : targets) {
        if (const auto source = target.as_file(heading.source_size, heading.source_crc))
            return target.store(apply_bps(patch, *source), patch);
    }
    const auto has_it_already = [&](const PatchTarget& target) {
        return target.as_file(heading.target_size, heading.target_crc).has_value();
    };
    if (std::ranges::any_of(targets, has_it_already)) return;
    throw UserError(
        patch.name,
        fmt::format("is for another dump: it needs {} bytes with CRC-32 {:08x}, and no chip of {} has "
                    "them, nor its whole program",
                    heading.source_size, heading.source_crc, set.name),
        "Load the set that the patch was made for. `waka roms --json` lists each chip's checksum.");
}

}  // namespace

RomSet apply_patches(RomSet set, std::span<const Patch> patches) {
    if (patches.empty()) return set;
    const auto unpatched = std::make_shared<const RomSet>(set);
    for (const Patch& patch : patches) {
        const std::string name = file_name_of(patch);
        const std::string_view socket = socket_in_name(name);
        if (is_bps(patch.bytes)) {
            patch_with_bps(set, patch, socket);
        } else if (is_ips(patch.bytes)) {
            const PatchTarget target = target_of_ips(set, patch, socket);
            target.store(apply_ips(patch, target.contents()), patch);
        } else {
            throw UserError(patch.name, "is not an IPS or BPS patch",
                            "For another format, apply it with its own tool and load the result.");
        }
    }
    RomSet patched = reassembled(std::move(set));
    patched.patches.assign(patches.begin(), patches.end());
    patched.unpatched = unpatched;
    return patched;
}

}  // namespace waka::roms

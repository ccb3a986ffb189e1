#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "roms/rom_set.hpp"

namespace waka::roms {

enum class PatchFormat : u8 { Bps, Ips };
constexpr std::array<std::string_view, 2> kPatchFormatNames{"bps", "ips"};

/// A patch for each chip that differs, such that all of them, applied to `original`, give `changed`.
/// Throws a UserError if that cannot be, or if nothing differs.
std::vector<Patch> make_patches(const RomSet& original, const RomSet& changed, PatchFormat format);

/// Returns the files. If the folder holds patches of other names, it throws a UserError and writes nothing.
std::vector<Path> write_patches(std::span<const Patch> patches, const Path& folder);

}  // namespace waka::roms

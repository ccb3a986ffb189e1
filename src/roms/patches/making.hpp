#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "roms/rom_set.hpp"

namespace waka::roms {

enum class PatchFormat : u8 { Bps, Ips };
constexpr std::array<std::string_view, 2> kPatchFormatNames{"bps", "ips"};

/// Writes a patch for each chip that differs, such that the folder, applied to `original`, gives `changed`.
/// Returns the files. If that cannot be, it throws a UserError before it writes anything.
std::vector<Path> write_patches(const RomSet& original, const RomSet& changed, PatchFormat format,
                                const Path& folder);

}  // namespace waka::roms

#include "roms/patches/patch_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "roms/patches/formats.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/readers/lookup.hpp"

namespace waka::roms {
namespace {

void add_patch(std::vector<Patch>& patches, const Path& name, u64 size, const auto& read) {
    if (size > kMaxPatchSize || patches.size() == kMaxPatches) {
        throw UserError(
            name.string(),
            fmt::format("passes the limit of {} patches of {} KiB each", kMaxPatches, kMaxPatchSize / kKiB),
            "Give only the patches of one hack of this board.");
    }
    patches.push_back({name.string(), read()});
}

void add_patches_in(std::vector<Patch>& patches, const Dump& dump) {
    std::vector<DumpFile> files = dump.files();
    std::erase_if(files, [](const DumpFile& file) { return !has_patch_name(file.name); });
    if (files.empty())
        throw UserError(dump.source().string(), "holds no .ips or .bps file",
                        "Give the patches themselves to --patch.");
    std::ranges::sort(files, {}, &DumpFile::name);
    for (const DumpFile& file : files) {
        const Path path = dump.source() / file.name;
        add_patch(patches, path, file.size,
                  [&] { return is_folder(dump.source()) ? read_file(path, kMaxPatchSize) : file.contents; });
    }
}

}  // namespace

void add_patches(std::vector<Patch>& patches, const Path& name, ByteView contents) {
    if (!is_ips(contents) && !is_bps(contents) && is_archive(name, contents))
        return add_patches_in(patches, read_archive(name, contents, Wanted::Patches));
    add_patch(patches, name, contents.size(), [&] { return Bytes(contents.begin(), contents.end()); });
}

void add_patches(std::vector<Patch>& patches, const Path& path) {
    if (is_folder(path)) return add_patches_in(patches, read_folder(path));
    add_patches(patches, path, read_rom_file(path));
}

std::vector<Patch> read_patches(std::span<const Path> paths) {
    std::vector<Patch> patches;
    for (const Path& path : paths) add_patches(patches, path);
    return patches;
}

void refuse_patch_as_roms(const Path& path, ByteView contents) {
    const std::string_view text = text_of(contents);
    if (is_ips(contents) || is_bps(contents)) {
        throw UserError(path.string(), "is a patch, not a ROM",
                        "Give the set that it was made for as ROMS, and this file to --patch.");
    }
    if (text.starts_with("UPS1") || text.starts_with("\xd6\xc3\xc4") || text.starts_with("BSDIFF40")) {
        throw UserError(path.string(), "is a patch, not a ROM, and --patch reads only IPS and BPS",
                        "Apply it with its own tool, and load the result.");
    }
}

const DumpFile* first_patch_in(const Dump& dump) {
    const auto is_patch = [](const DumpFile& file) { return has_patch_name(file.name); };
    const auto patch = std::ranges::find_if(dump.files(), is_patch);
    return patch == dump.files().end() ? nullptr : &*patch;
}

}  // namespace waka::roms

#pragma once

#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::roms {

constexpr std::size_t kMaxChipSize = 64 * kKiB;
constexpr std::size_t kMaxChipFiles = 4096;
constexpr std::size_t kMaxChipBytes = 16 * kMiB;
constexpr std::size_t kMaxChipFolders = 256;

struct DumpFile {
    std::string name;  // within the folder or archive, with `/` between its parts
    u64 size = 0;
    Bytes contents;  // empty unless the size is that of a chip
    u32 crc = 0;
    Path path;              // on disk: the file itself, or its archive
    bool borrowed = false;  // from the parent set beside it

    [[nodiscard]] std::string_view folder() const;
    /// Without its folder, and in lower case.
    [[nodiscard]] std::string base_name() const;
};

/// What a folder or an archive holds, before anything is recognised.
class Dump {
public:
    explicit Dump(Path source) : source_(std::move(source)) {}

    /// Only such files are worth reading.
    static bool is_chip_size(u64 size);

    /// Throws a UserError past the limits above.
    void add(DumpFile file);

    [[nodiscard]] const Path& source() const { return source_; }
    [[nodiscard]] const std::vector<DumpFile>& files() const { return files_; }

private:
    Path source_;
    std::vector<DumpFile> files_;
    std::vector<std::string> chip_folders_;
    std::size_t chip_files_ = 0;
    std::size_t chip_bytes_ = 0;
};

/// Whether the name ends in .zip or .7z.
bool has_archive_name(const Path& path);

/// Whether it ends in .ips or .bps.
bool has_patch_name(std::string_view name);

/// Whether a file or folder is hidden, or is what macOS adds to an archive.
bool is_clutter(std::string_view name);

/// A file's name without the control characters that could drive a terminal.
std::string printable_name(std::string_view name);

}  // namespace waka::roms

#pragma once

#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::roms {

constexpr std::size_t kMaxChipSize = 64 * kKiB;
/// A few kits have larger chips. So many other games do too that these are read only under MAME's names.
constexpr std::size_t kMaxNamedChipSize = 512 * kKiB;
constexpr std::size_t kMaxChipFiles = 4096;
constexpr std::size_t kMaxChipBytes = 16 * kMiB;
constexpr std::size_t kMaxChipFolders = 256;

struct DumpFile {
    std::string name;  // within the folder or archive, with `/` between its parts
    u64 size = 0;
    Bytes contents;  // empty unless the dump wants that size
    u32 crc = 0;
    Path path;              // on disk: the file itself, or its archive
    bool borrowed = false;  // from the parent set beside it

    [[nodiscard]] std::string_view folder() const;
    /// Without its folder, and in lower case.
    [[nodiscard]] std::string base_name() const;
};

/// Whose contents to keep. Any is every file that is no larger than a chip.
enum class Wanted : u8 { Chips, Patches, Any };

/// What a folder or an archive holds, before anything is recognised.
class Dump {
public:
    explicit Dump(Path source, Wanted wanted = Wanted::Chips) : source_(std::move(source)), wanted_(wanted) {}

    static bool is_chip_size(u64 size);

    /// Whether it is worth reading, by its name and size.
    [[nodiscard]] bool wants(const DumpFile& file) const;

    /// Throws a UserError past the limits above.
    void add(DumpFile file);

    [[nodiscard]] const Path& source() const { return source_; }
    [[nodiscard]] const std::vector<DumpFile>& files() const { return files_; }

private:
    Path source_;
    Wanted wanted_;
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

#include "roms/readers/archive_reader.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/utf8_locale.hpp"
#include "roms/readers/archive_index.hpp"

namespace waka::roms {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestName = 1024;
constexpr std::string_view kUnpackIt = "Unpack it yourself, and give the folder that holds the chips.";

enum class Format { None, Zip, SevenZip, Other };

Format format_of(ByteView contents) {
    const std::string_view text = text_of(contents);
    if (text.starts_with("PK\3\4") || text.starts_with("PK\5\6") || text.starts_with("PK\7\10"))
        return Format::Zip;
    if (text.starts_with(kSevenZipMagic)) return Format::SevenZip;
    for (const auto magic :
         {"Rar!\x1a\7"sv, "\x1f\x8b\10"sv, "\3757zXZ"sv, "BZh91AY"sv, "\x28\xb5\x2f\xfd"sv}) {
        if (text.starts_with(magic)) return Format::Other;
    }
    if (text.size() > 262 && text.substr(257, 5) == "ustar") return Format::Other;
    return zip_within(contents) ? Format::Zip : seven_zip_within(contents) ? Format::SevenZip : Format::None;
}

std::optional<std::string> name_of_entry(archive_entry* entry) {
    // Where paths are wide, libarchive's narrow names lack what the system's code page cannot spell.
    if constexpr (std::is_same_v<Path::value_type, wchar_t>) {
        if (const wchar_t* name = archive_entry_pathname_w(entry)) return Path(name).string();
    }
    const char* name = archive_entry_pathname(entry);
    return name == nullptr ? std::nullopt : std::optional<std::string>(name);
}

class Unpacker {
public:
    Unpacker(Dump empty, Format format, u64 model)
        : dump_(std::move(empty)), format_(format), model_(model) {}

    Dump unpack(ByteView contents) && {
        // Only the reader that uses the index at a zip's end notices that the zip was cut between two files.
        if (format_ == Format::Zip) archive_read_support_format_zip_seekable(reader_.get());
        if (format_ == Format::SevenZip) archive_read_support_format_7zip(reader_.get());
        if (archive_read_open_memory(reader_.get(), contents.data(), contents.size()) != ARCHIVE_OK) {
            refuse("is damaged: its index cannot be read", "Download or copy it again.");
        }
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN) refuse_as_unreadable("its index");
            take(entry);
        }
        return std::move(dump_);
    }

private:
    void take(archive_entry* entry) {
        const std::string name = name_of_entry(entry).value_or("(unreadable name)");
        DumpFile file{.name = printable_name(name.substr(0, kLongestName)),
                      .size = static_cast<u64>(archive_entry_size(entry))};
        std::ranges::replace(file.name, '\\', '/');
        check_limits(file);
        const bool listed = archive_entry_filetype(entry) == AE_IFREG && !is_clutter(file.name);
        if (listed && archive_entry_is_encrypted(entry) != 0) refuse_as_encrypted();
        if (listed && dump_.wants(file)) {
            file.contents = contents_of(file);
            file.path = dump_.source();
        } else if (format_ == Format::SevenZip) {
            pass_over(file);
        }
        if (listed) dump_.add(std::move(file));
    }

    /// libarchive 3.6 loses its place when it skips a multiple of 64 KiB at the start of a solid 7z.
    void pass_over(const DumpFile& file) {
        std::array<u8, kMaxChipSize> block;
        while (read_some(file, block) > 0) {
        }
    }

    std::size_t read_some(const DumpFile& file, std::span<u8> room) {
        const la_ssize_t count = archive_read_data(reader_.get(), room.data(), room.size());
        if (count < 0) refuse_as_unreadable(quote(file.name));
        return count;
    }

    void check_limits(const DumpFile& file) {
        if (++entries_ > kMaxArchiveEntries) {
            refuse(fmt::format("holds more than the limit of {} files", kMaxArchiveEntries), kUnpackIt);
        }
        const u64 most = format_ == Format::Zip ? kMaxZipUnpackedSize : kMax7zUnpackedSize;
        if (file.size > most - unpacked_) {
            refuse(fmt::format("is too large: with {} it unpacks to more than the limit of {} MiB",
                               quote(file.name), most / kMiB),
                   "A set is under 100 KiB. Check that this is the file you meant, or pack the chips alone.");
        }
        unpacked_ += file.size;
        // A PPMd model grows with what it has unpacked, up to its stated size.
        constexpr u64 kMostGrowthPerByte = 20;
        if (std::min(model_, unpacked_ * kMostGrowthPerByte) > kMax7zMemory) {
            refuse(fmt::format("may need more than the limit of {} MiB of memory to unpack",
                               kMax7zMemory / kMiB),
                   kUnpackIt);
        }
    }

    Bytes contents_of(const DumpFile& file) {
        // A bad checksum shows only on the read after the last byte.
        Bytes contents(file.size + 1);
        std::size_t filled = 0;
        for (std::size_t count = 1; count != 0 && filled < contents.size(); filled += count) {
            count = read_some(file, std::span(contents).subspan(filled));
        }
        if (filled != file.size) {
            refuse(fmt::format("is damaged: {} is not of the size that the index gives", quote(file.name)),
                   "Download or copy it again.");
        }
        contents.pop_back();
        return contents;
    }

    [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const {
        throw UserError(dump_.source().string(), cause, remedy);
    }

    [[noreturn]] void refuse_as_encrypted() const {
        refuse("is encrypted", "Unpack it with its password, and give the folder that holds the chips.");
    }

    [[noreturn]] void refuse_as_unreadable(std::string_view part) const {
        if (archive_read_has_encrypted_entries(reader_.get()) > 0) refuse_as_encrypted();
        const char* message = archive_error_string(reader_.get());
        const std::string reason = message == nullptr ? "it makes no sense" : printable_name(trim(message));
        const std::string words = lower_case(reason);
        if (words.find("unsupported") != std::string::npos || words.find("codec") != std::string::npos) {
            refuse(fmt::format("is packed by a method that waka cannot unpack ({})", reason), kUnpackIt);
        }
        refuse(fmt::format("is damaged: {} cannot be unpacked ({})", part, reason),
               "Download or copy it again.");
    }

    Utf8Locale locale_;  // libarchive gives no name for a file if the locale cannot spell it
    std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
    Dump dump_;
    Format format_;
    u64 model_;
    std::size_t entries_ = 0;
    u64 unpacked_ = 0;
};

}  // namespace

bool is_archive(const Path& path, ByteView contents) {
    return format_of(contents) != Format::None || has_archive_name(path);
}

Dump read_archive(const Path& path, ByteView contents, Wanted wanted) {
    const Format format = format_of(contents);
    if (format == Format::Other)
        throw UserError(path.string(), "is an archive, but not a zip or 7z", kUnpackIt);
    if (format == Format::None) {
        throw UserError(
            path.string(),
            contents.empty() ? "is empty" : "is damaged, or not an archive: it starts like no zip or 7z",
            "Download or copy it again.");
    }
    std::optional<ArchiveIndex> index;
    if (format == Format::SevenZip) {
        if (!text_of(contents).starts_with(kSevenZipMagic))
            contents = seven_zip_within(contents).value_or(contents);
        index = seven_zip_index(contents, kMaxArchiveIndexSize);
    } else if (const std::optional<ByteView> zip = zip_within(contents)) {
        contents = *zip;
        index = zip_index(contents);
    }
    if (!index) {
        throw UserError(path.string(), "is truncated or damaged: its index, at the end, is missing",
                        "Download or copy it again.");
    }
    if (index->size > kMaxArchiveIndexSize) {
        throw UserError(path.string(),
                        fmt::format("holds too many files: its index is larger than the limit of {} MiB",
                                    kMaxArchiveIndexSize / kMiB),
                        kUnpackIt);
    }
    return Unpacker(Dump(path, wanted), format, index->model).unpack(contents);
}

void check_rom_file_size(const Path& path, u64 size) {
    if (size <= kMaxArchiveSize) return;
    throw UserError(path.string(), fmt::format("is too large: the limit is {} MiB", kMaxArchiveSize / kMiB),
                    "A set is under 100 KiB. Check that this is the file you meant.");
}

Bytes read_rom_file(const Path& path) {
    std::error_code error;
    if (const auto size = std::filesystem::file_size(path, error); !error) check_rom_file_size(path, size);
    return read_file(path, kMaxArchiveSize);
}

}  // namespace waka::roms

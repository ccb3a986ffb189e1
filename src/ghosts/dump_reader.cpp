#include "ghosts/dump_reader.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "base/error.hpp"
#include "host/output_guard.hpp"

namespace waka::ghosts {
namespace {

constexpr std::size_t kFrameBytes = sizeof(board::RamDump);

int close_unless_stdin(std::FILE* file) { return file == stdin ? 0 : std::fclose(file); }

}  // namespace

DumpReader::DumpReader(const Path& path)
    : name_(path == "-" ? "stdin" : path.string()),
      file_(path == "-" ? stdin : open_to_read(path), close_unless_stdin) {
    if (!file_) refuse_unreadable();
    OutputGuard::note_input(path);
    std::error_code error;
    if (path != "-" && std::filesystem::is_regular_file(path, error))
        size_ = std::filesystem::file_size(path, error);
}

bool DumpReader::read(board::RamDump& ram) {
    const std::size_t count = std::fread(ram.data(), 1, ram.size(), file_.get());
    if (std::ferror(file_.get()) != 0) refuse_unreadable();
    if (bytes_read_ == 0) refuse_if_compressed({ram.data(), count});
    if (size_ && *size_ % kFrameBytes != 0) refuse_length(*size_);
    bytes_read_ += count;
    if (bytes_read_ == 0 || bytes_read_ % kFrameBytes != 0) refuse_length(bytes_read_);
    return count != 0;
}

void DumpReader::refuse_if_compressed(ByteView start) const {
    // Tile RAM could begin with gzip's three bytes, so those count only if the length is wrong as well.
    const bool gzip = text_of(start).starts_with("\x1f\x8b\x08") && size_ && *size_ % kFrameBytes != 0;
    if (gzip || text_of(start).starts_with("\xfd"
                                           "7zXZ")) {
        throw UserError(name_, "is compressed",
                        fmt::format("Unpack it on the way in: `{} -dc FILE | waka ghosts --ram -`.",
                                    gzip ? "gzip" : "xz"));
    }
}

void DumpReader::refuse_length(u64 bytes) const {
    const std::string cause = bytes == 0 ? "is empty"
                                         : fmt::format("is cut short: frame {} has {} of its {} bytes",
                                                       bytes / kFrameBytes, bytes % kFrameBytes, kFrameBytes);
    throw UserError(name_, cause, "Give a whole dump, as `waka run --dump-ram FILE` writes it.");
}

void DumpReader::refuse_unreadable() const {
    throw UserError(name_, "cannot be read: " + std::generic_category().message(errno),
                    "Check the name, and that it is a file that you may read.");
}

}  // namespace waka::ghosts

#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/types.hpp"
#include "host/file_kind.hpp"

namespace waka {

using Path = std::filesystem::path;

class TemporaryFile;

/// What to call stderr as an OutputFile.
constexpr std::string_view kStderrName = "/dev/stderr";

/// For the caller to close. Null, and `errno`, if it fails.
std::FILE* open_to_read(const Path& path);

/// A whole file, pipe or (`-`) stdin. Throws a UserError if it is unreadable or longer than `limit`.
Bytes read_file(const Path& path, std::size_t limit);

/// The same, as clean text: see `clean_text`.
std::string read_text_file(const Path& path, std::size_t limit);

/// The other end of a pipe has closed, as `head` does. That is no one's mistake, so `main` ends quietly.
struct ReaderGone : std::runtime_error {
    ReaderGone() : std::runtime_error("the reader of a pipe has gone") {}
};

/// A buffered output. An ordinary file is written beside its target, and replaces it only at `commit`,
/// so a failure or a kill leaves the old one whole. Devices, pipes and stdout (`-`) are written in place.
/// Every failure is a UserError.
class OutputFile {
public:
    enum class Sync : bool { No, Yes };
    enum class IfReadOnly : bool { Refuse, Replace };

    /// `kind` is what will be written, for the OutputGuard.
    explicit OutputFile(const Path& path, FileKind kind = FileKind::Other,
                        IfReadOnly if_read_only = IfReadOnly::Refuse);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(ByteView bytes);
    void write(std::string_view text) { write(bytes_of(text)); }

    /// Ends the writing of an ordinary file, so that any number of them can wait for their `commit`.
    void close(Sync sync = Sync::No);

    /// Where an ordinary file waits for its `commit`, so that another program can fill it.
    [[nodiscard]] Path draft() const;

    /// With Sync::Yes the file also survives a power cut, which costs a wait for the disk.
    void commit(Sync sync = Sync::No);

private:
    void open_beside_target();
    void flush();
    [[noreturn]] void fail() const;

    Path path_;
    FileKind kind_;
    std::unique_ptr<TemporaryFile> temporary_;  // none when writing in place
    int descriptor_ = -1;
    Bytes buffer_;
};

/// Replaces a file atomically and durably.
void write_file(const Path& path, ByteView bytes, FileKind kind = FileKind::Other);
inline void write_file(const Path& path, std::string_view text, FileKind kind = FileKind::Other) {
    write_file(path, bytes_of(text), kind);
}

/// `-`, or the system's own name for it.
bool is_stdout(const Path& path);
bool is_null_device(const Path& path);

/// As against stdout, a pipe or a device, beside which no file belongs.
bool is_ordinary_output(const Path& path);

bool may_read(const Path& path);

/// One spelling for each place, whether or not a file is there, so that two can be compared. A place that
/// cannot be reached keeps the spelling that it has.
Path real_path(const Path& path);

/// Makes a folder and its parents, or throws a UserError.
void make_folders(const Path& folder);

}  // namespace waka

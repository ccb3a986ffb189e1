#include "host/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <utility>

#include "base/error.hpp"
#include "host/descriptors.hpp"
#include "host/output_guard.hpp"
#include "host/temporary_file.hpp"
#include "host/text.hpp"

namespace waka {
namespace {

constexpr std::size_t kBufferSize = 64 * kKiB;

std::string last_error() { return std::generic_category().message(errno); }

std::string size_text(std::size_t size) {
    if (size >= kMiB && size % kMiB == 0) return fmt::format("{} MiB", size / kMiB);
    if (size >= kKiB && size % kKiB == 0) return fmt::format("{} KiB", size / kKiB);
    return fmt::format("{} bytes", size);
}

/// The number of the open descriptor that `path` stands for, or -1. Such a name may lead to an ordinary
/// file that the shell has redirected to, which must not be replaced.
int named_descriptor(const Path& path) {
    if (is_stdout(path)) return STDOUT_FILENO;
    if (path == kStderrName) return STDERR_FILENO;
    return os::numbered_descriptor(path);
}

}  // namespace

Bytes read_file(const Path& path, std::size_t limit) {
    const auto unreadable = [&] {
        return UserError(path.string(), "cannot be read: " + last_error(),
                         "Check the name, and that it is a file that you may read.");
    };
    const auto close = [](std::FILE* file) {
        if (file != stdin) std::fclose(file);
    };
    const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin : open_to_read(path));
    if (!file) throw unreadable();

    Bytes bytes;
    std::array<u8, 16 * kKiB> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > limit) {
            throw UserError(path.string(), "is larger than the limit of " + size_text(limit),
                            "Check that this is the file you meant.");
        }
        bytes.insert(bytes.end(), block.begin(), block.begin() + count);
    }
    if (std::ferror(file.get()) != 0) throw unreadable();
    return bytes;
}

std::string read_text_file(const Path& path, std::size_t limit) {
    OutputGuard::note_input(path);
    return clean_text(read_file(path, limit));
}

OutputFile::OutputFile(const Path& path, FileKind kind, IfReadOnly if_read_only) : path_(path), kind_(kind) {
    OutputGuard::check(path, kind);
    if (const int named = named_descriptor(path); named >= 0) {
        descriptor_ = ::dup(named);
    } else if (os::is_special(path)) {
        descriptor_ = os::open_special(path);
    } else if (std::error_code error; !std::filesystem::exists(path, error)) {
        open_beside_target();
    } else if (if_read_only == IfReadOnly::Replace || os::may_write(path)) {
        open_beside_target();
        if (descriptor_ >= 0) os::copy_permissions(path, descriptor_);
    }
    if (descriptor_ < 0) fail();
}

void OutputFile::open_beside_target() {
    temporary_ = std::make_unique<TemporaryFile>(os::follow_links(path_));
    descriptor_ = temporary_->create();
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

void OutputFile::write(ByteView bytes) {
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    if (buffer_.size() >= kBufferSize) flush();
}

void OutputFile::flush() {
    for (ByteView rest = buffer_; !rest.empty();) {
        const std::ptrdiff_t count = os::write_some(descriptor_, rest);
        if (count < 0 && errno != EINTR) fail();
        if (count > 0) rest = rest.subspan(count);
    }
    buffer_.clear();
}

void OutputFile::close(Sync sync) {
    flush();
    if (!temporary_ || descriptor_ < 0) return;
    if (sync == Sync::Yes && !os::sync(descriptor_)) fail();
    if (::close(std::exchange(descriptor_, -1)) != 0) fail();
    buffer_.shrink_to_fit();
}

Path OutputFile::draft() const { return temporary_ ? temporary_->path() : path_; }

void OutputFile::commit(Sync sync) {
    close(sync);
    if (temporary_) OutputGuard::check(path_, kind_);
    if (temporary_ && !temporary_->replace_target()) fail();
    if (temporary_ && sync == Sync::Yes && kind_ == FileKind::Stored)
        os::sync_folder(os::follow_links(path_).parent_path());
    temporary_.reset();
}

void OutputFile::fail() const {
    if (errno == EPIPE) throw ReaderGone();
    throw UserError(path_.string(), "cannot be written: " + last_error(),
                    "Check that its folder exists, that you may write there, and that the disk has room.");
}

void write_file(const Path& path, ByteView bytes, FileKind kind) {
    OutputFile file(path, kind);
    file.write(bytes);
    file.commit(OutputFile::Sync::Yes);
}

bool is_stdout(const Path& path) { return path == "-" || path == "/dev/stdout"; }

void make_folders(const Path& folder) {
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    if (error) {
        throw UserError(folder.string(), "cannot be made: " + error.message(),
                        "Choose a folder in which you may write.");
    }
}

}  // namespace waka

#include "host/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <memory>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/output_guard.hpp"
#include "host/temporary_file.hpp"
#include "host/text.hpp"

namespace waka {
namespace {

constexpr std::size_t kBufferSize = 64 * kKiB;
constexpr int kMaxLinkDepth = 40;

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
    if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return -1;
    const auto number = parse_digits(path.filename().string(), 10);
    return number && *number <= INT32_MAX ? static_cast<int>(*number) : -1;
}

/// Replacing a link would cut it, so the file at its end is replaced instead.
Path follow_links(Path path) {
    std::error_code error;
    for (int depth = 0; depth < kMaxLinkDepth && std::filesystem::is_symlink(path, error); ++depth) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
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
    const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin
                                                                       : std::fopen(path.c_str(), "rb"));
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
    struct stat status {};
    if (const int named = named_descriptor(path); named >= 0) {
        descriptor_ = ::dup(named);
    } else if (::stat(path.c_str(), &status) != 0) {
        open_beside_target();
    } else if (!S_ISREG(status.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (if_read_only == IfReadOnly::Replace || ::access(path.c_str(), W_OK) == 0) {
        open_beside_target();
        if (descriptor_ >= 0) ::fchmod(descriptor_, status.st_mode & 0777);
    }
    if (descriptor_ < 0) fail();
}

void OutputFile::open_beside_target() {
    temporary_ = std::make_unique<TemporaryFile>(follow_links(path_));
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
        const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
        if (count < 0 && errno != EINTR) fail();
        if (count > 0) rest = rest.subspan(count);
    }
    buffer_.clear();
}

void OutputFile::close(Sync sync) {
    flush();
    if (!temporary_ || descriptor_ < 0) return;
    if (sync == Sync::Yes && ::fsync(descriptor_) != 0) fail();
    if (::close(std::exchange(descriptor_, -1)) != 0) fail();
    buffer_.shrink_to_fit();
}

void OutputFile::commit(Sync sync) {
    close(sync);
    if (temporary_) OutputGuard::check(path_, kind_);
    if (temporary_ && !temporary_->replace_target()) fail();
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

bool is_null_device(const Path& path) { return path == "/dev/null"; }

bool is_ordinary_output(const Path& path) {
    std::error_code error;
    return path != "-" && !path.native().starts_with("/dev/") && !std::filesystem::is_other(path, error);
}

bool may_read(const Path& path) { return ::access(path.c_str(), R_OK) == 0; }

std::string time_of_change(const Path& path) {
    struct stat status {};
    std::tm local{};
    std::array<char, 32> text{};
    if (::stat(path.c_str(), &status) == 0 && ::localtime_r(&status.st_mtime, &local) != nullptr) {
        std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &local);
    }
    return text.data();
}

void make_folders(const Path& folder) {
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    if (error) {
        throw UserError(folder.string(), "cannot be made: " + error.message(),
                        "Choose a folder in which you may write.");
    }
}

}  // namespace waka

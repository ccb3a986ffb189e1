#include "host/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "base/text.hpp"
#include "host/descriptors.hpp"

namespace waka {

std::FILE* open_to_read(const Path& path) { return std::fopen(path.c_str(), "rb"); }

bool is_null_device(const Path& path) { return path == "/dev/null"; }

bool is_ordinary_output(const Path& path) {
    std::error_code error;
    return path != "-" && !path.native().starts_with("/dev/") && !std::filesystem::is_other(path, error);
}

bool may_read(const Path& path) { return ::access(path.c_str(), R_OK) == 0; }

Path real_path(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return real.empty() ? path : real;
}

int os::numbered_descriptor(const Path& path) {
    if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return -1;
    const auto number = parse_digits(path.filename().string(), 10);
    return number && *number <= INT32_MAX ? static_cast<int>(*number) : -1;
}

bool os::is_special(const Path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
}

int os::open_special(const Path& path) { return ::open(path.c_str(), O_WRONLY | O_CLOEXEC); }

int os::create_new(const Path& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool os::may_write(const Path& path) { return ::access(path.c_str(), W_OK) == 0; }

void os::copy_permissions(const Path& from, int descriptor) {
    struct stat status {};
    if (::stat(from.c_str(), &status) == 0) ::fchmod(descriptor, status.st_mode & 0777);
}

Path os::follow_links(Path path) {
    constexpr int kMaxLinkDepth = 40;
    std::error_code error;
    for (int depth = 0; depth < kMaxLinkDepth && std::filesystem::is_symlink(path, error); ++depth) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

std::ptrdiff_t os::write_some(int descriptor, ByteView bytes) {
    return ::write(descriptor, bytes.data(), bytes.size());
}

bool os::sync(int descriptor) { return ::fsync(descriptor) == 0; }

void os::sync_folder(const Path& folder) {
    const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    sync(descriptor);
    ::close(descriptor);
}

bool os::replace(const Path& target, const Path& by) { return std::rename(by.c_str(), target.c_str()) == 0; }

void os::remove(const char* name) { ::unlink(name); }

}  // namespace waka

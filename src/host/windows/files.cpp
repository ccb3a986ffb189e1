#include "host/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>

#include "host/descriptors.hpp"

namespace waka {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// For the calls that give the size they need when they have too little room. Empty on failure.
template <class Call>
std::wstring text_from(const Call& call) {
    std::wstring text(call(nullptr, 0), L'\0');
    text.resize(call(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

/// This also turns the old names of devices, such as `nul`, into `\\.\nul`.
std::wstring full_name(const Path& path) {
    return text_from(
        [&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
}

bool is_device(const Path& path) { return full_name(path).starts_with(LR"(\\.\)"); }

/// As the disk spells it, and with links followed. Empty if there is no such file.
std::wstring final_name(const Path& path) {
    HANDLE file =
        CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) return L"";
    const std::wstring name =
        text_from([&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
    CloseHandle(file);
    constexpr std::wstring_view kShare = LR"(\\?\UNC\)", kDrive = LR"(\\?\)";
    if (name.starts_with(kShare)) return LR"(\\)" + name.substr(kShare.size());
    return name.starts_with(kDrive) ? name.substr(kDrive.size()) : name;
}

int errno_of(DWORD error) {
    switch (error) {
        case ERROR_FILE_EXISTS: return EEXIST;
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND: return ENOENT;
        case ERROR_INVALID_NAME: return EINVAL;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        case ERROR_DISK_FULL: return ENOSPC;
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA:
        case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
        case ERROR_ACCESS_DENIED:
        case ERROR_SHARING_VIOLATION:
        case ERROR_WRITE_PROTECT: return EACCES;
        default: return EIO;
    }
}

int failure() {
    errno = errno_of(GetLastError());
    return -1;
}

/// Unlike `_wopen`, this lets the file be removed while it is open.
int open_to_write(const Path& path, DWORD disposition) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr, disposition, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return failure();
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY);
}

}  // namespace

std::FILE* open_to_read(const Path& path) { return _wfopen(path.c_str(), L"rb"); }

bool is_null_device(const Path& path) { return _wcsicmp(full_name(path).c_str(), LR"(\\.\nul)") == 0; }

bool is_ordinary_output(const Path& path) { return !is_stdout(path) && !is_device(path); }

bool may_read(const Path& path) { return _waccess(path.c_str(), R_OK) == 0; }

Path real_path(const Path& path) {
    const Path full = full_name(path);
    if (full.empty()) return path;
    if (is_device(full) || !full.has_relative_path()) return full;
    const Path found = final_name(full);
    if (!found.empty()) return found;
    const Path folder = real_path(full.parent_path());
    return full.has_filename() ? folder / full.filename() : folder;
}

int os::numbered_descriptor(const Path& /*path*/) { return -1; }

bool os::is_special(const Path& path) {
    std::error_code error;
    return is_device(path) || std::filesystem::is_directory(path, error);
}

int os::open_special(const Path& path) {
    if (is_device(path)) return open_to_write(path, OPEN_EXISTING);
    errno = EISDIR;
    return -1;
}

int os::create_new(const Path& path) { return open_to_write(path, CREATE_NEW); }

bool os::may_write(const Path& path) { return _waccess(path.c_str(), W_OK) == 0; }

/// A new file takes those of its folder.
void os::copy_permissions(const Path& /*from*/, int /*descriptor*/) {}

Path os::follow_links(Path path) {
    const Path found = final_name(path);
    return found.empty() ? std::move(path) : found;
}

std::ptrdiff_t os::write_some(int descriptor, ByteView bytes) {
    DWORD count = 0;
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kMiB));
    auto* const file = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
    if (WriteFile(file, bytes.data(), size, &count, nullptr) == 0) return failure();
    return count;
}

bool os::sync(int descriptor) { return _commit(descriptor) == 0; }

// Windows has no such call for a folder.
void os::sync_folder(const Path& /*folder*/) {}

bool os::replace(const Path& target, const Path& by) {
    const DWORD attributes = GetFileAttributesW(target.c_str());
    const bool read_only =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (read_only) SetFileAttributesW(target.c_str(), attributes & ~FILE_ATTRIBUTE_READONLY);

    // A file cannot be replaced while it is open, and virus scanners open each new one for a moment.
    constexpr int kTries = 10;
    constexpr DWORD kPauseMilliseconds = 50;
    bool replaced = false;
    for (int tried = 0; tried < kTries; ++tried) {
        replaced = MoveFileExW(by.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
        if (!replaced) failure();
        if (replaced || errno != EACCES) break;
        Sleep(kPauseMilliseconds);
    }
    if (read_only) SetFileAttributesW(target.c_str(), attributes);
    return replaced;
}

void os::remove(const wchar_t* name) { DeleteFileW(name); }

}  // namespace waka

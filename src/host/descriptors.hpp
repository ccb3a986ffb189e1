#pragma once

#include <cstddef>
#include <filesystem>

#include "base/types.hpp"

/// What OutputFile and TemporaryFile need of the system. A failure gives -1 or false, and sets `errno`.
namespace waka::os {

/// The number of the open descriptor that a name such as `/dev/fd/3` stands for, or -1.
int numbered_descriptor(const std::filesystem::path& path);

/// Whether something other than an ordinary file has that name, so that it can only be written in place.
bool is_special(const std::filesystem::path& path);
int open_special(const std::filesystem::path& path);

/// Fails with EEXIST if the name is taken.
int create_new(const std::filesystem::path& path);

bool may_write(const std::filesystem::path& path);
void copy_permissions(const std::filesystem::path& from, int descriptor);

/// Replacing a link would cut it, so the file at its end is replaced instead.
std::filesystem::path follow_links(std::filesystem::path path);

/// Gives the count that it took. Fails with EPIPE if the reader has gone.
std::ptrdiff_t write_some(int descriptor, ByteView bytes);

/// Waits until the contents are on the disk.
bool sync(int descriptor);

/// The same for a folder's names, as far as the system allows.
void sync_folder(const std::filesystem::path& folder);

/// In one step, even if `target` is read-only.
bool replace(const std::filesystem::path& target, const std::filesystem::path& by);

/// Works on a file that is open, and in a signal's handler.
void remove(const std::filesystem::path::value_type* name);

}  // namespace waka::os

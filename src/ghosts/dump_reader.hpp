#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "board/ram_dump.hpp"
#include "host/files.hpp"

namespace waka::ghosts {

/// Reads a `--dump-ram` file, pipe or (`-`) stdin one frame at a time, so that its length does not matter.
/// One that is empty, cut short or compressed is a UserError: a file's at once, a pipe's when it shows.
class DumpReader {
public:
    explicit DumpReader(const Path& path);

    /// False after the last frame.
    bool read(board::RamDump& ram);

private:
    void refuse_if_compressed(ByteView start) const;
    [[noreturn]] void refuse_length(u64 bytes) const;
    [[noreturn]] void refuse_unreadable() const;

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::optional<u64> size_;  // of an ordinary file
    u64 bytes_read_ = 0;
};

}  // namespace waka::ghosts

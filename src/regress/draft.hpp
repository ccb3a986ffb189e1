#pragma once

#include "host/files.hpp"

namespace waka::regress {

/// New contents for a golden file, kept in a hidden file beside it. They replace it only at `publish`, once
/// every test has run, so that no test sees another's update. A draft that is dropped leaves nothing behind.
class Draft {
public:
    explicit Draft(const Path& golden);

    void write(ByteView bytes);

    /// Ends the writing, and returns the CRC-32 of it all.
    u32 close();

    void publish() { file_.commit(); }

private:
    OutputFile file_;
    u32 checksum_ = 0;
};

}  // namespace waka::regress

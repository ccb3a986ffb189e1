#pragma once

#include <string>

#include "base/crc32.hpp"
#include "board/machine.hpp"
#include "media/picture_checksum.hpp"

namespace waka::media {

/// What a trace line says about one frame.
struct FrameTrace {
    u64 frame = 0;
    u32 ram = 0;
    u32 picture = 0;

    /// Such as "299 72684a18 0bea7724", with no newline.
    [[nodiscard]] std::string line() const;

    bool operator==(const FrameTrace&) const = default;
};

/// Sums up the frames of one machine, whose picture must have been on for the whole of each.
/// It takes that machine's changed cells, so nothing else may.
class FrameTracer {
public:
    explicit FrameTracer(const board::Machine& machine)
        : checksum_(machine.roms().graphics.colours.palette()) {}

    /// The frame that has just ended. Frames may be left out.
    FrameTrace trace(board::Machine& machine);

private:
    u32 ram_checksum(const board::RamDump& ram);

    PictureChecksum checksum_;
    // Video RAM comes first in a dump and seldom changes, so its part of the checksum is kept.
    std::array<u8, board::dump_offset(board::kWorkRam)> video_ram_{};
    u32 video_checksum_ = crc32_of(video_ram_);
};

}  // namespace waka::media

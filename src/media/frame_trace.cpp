#include "media/frame_trace.hpp"

#include <fmt/compile.h>

#include <cstring>

namespace waka::media {

std::string FrameTrace::line() const {
    return fmt::format(FMT_COMPILE("{} {:08x} {:08x}"), frame, ram, picture);
}

FrameTrace FrameTracer::trace(board::Machine& machine) {
    const board::Picture& picture = machine.picture();
    const u64 frame = machine.state().shown_frame();
    const board::RamDump ram = machine.state().dump_ram();
    if (machine.every_cycle()) return {frame, crc32_of(ram), checksum_of(picture)};
    return {frame, ram_checksum(ram), checksum_.update(picture, machine.take_changed_cells())};
}

u32 FrameTracer::ram_checksum(const board::RamDump& ram) {
    if (std::memcmp(ram.data(), video_ram_.data(), video_ram_.size()) != 0) {
        std::memcpy(video_ram_.data(), ram.data(), video_ram_.size());
        video_checksum_ = carryless::crc32(video_ram_);
    }
    return carryless::crc32(ByteView(ram).subspan(video_ram_.size()), video_checksum_);
}

}  // namespace waka::media

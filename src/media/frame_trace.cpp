#include "media/frame_trace.hpp"

#include <fmt/compile.h>

#include "support/crc32.hpp"

namespace waka::media {

std::string FrameTrace::line() const {
    return fmt::format(FMT_COMPILE("{} {:08x} {:08x}"), frame, ram, picture);
}

FrameTrace FrameTracer::trace(board::Machine& machine) {
    const board::Picture& picture = machine.picture();
    return {machine.state().shown_frame(), crc32_of(machine.state().dump_ram()),
            machine.every_cycle() ? checksum_of(picture)
                                  : checksum_.update(picture, machine.take_changed_cells())};
}

}  // namespace waka::media

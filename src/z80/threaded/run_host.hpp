#pragma once

#include "z80/bus.hpp"
#include "z80/registers.hpp"

namespace waka::z80 {

template <class Host>
class ThreadedRun;

/// What a ThreadedRun works on. A host derives from this, and adds:
/// - `CpuBus`, made from `{host, clock}`, with a member `clock`. Its `on_control_change` zeroes `deadline`.
/// - `stops_at(pc)`, asked after each jump.
/// - `code()`, a Predecoded. The run ends where that has no form.
struct RunHost {
    Registers registers;
    Quirks quirks = Quirks::Silicon;
    u64 clock = 0;
    u64 deadline = 0;
};

}  // namespace waka::z80

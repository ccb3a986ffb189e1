#pragma once

#include <optional>

#include "base/types.hpp"

namespace waka::board {

/// Kept between frames only to find the idle loop sooner. It never changes a result.
struct IdleHistory {
    std::optional<u16> last_loop;
    u64 skipped = 0;  // T-states
};

}  // namespace waka::board

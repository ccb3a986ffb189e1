#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "board/machine.hpp"
#include "board/video/sprites.hpp"

namespace waka::replay {

/// Notices two mistakes that a running program shows no sign of: a sprite in a slot that the board never
/// draws, and an interrupt that is never cleared. It warns of each once, and changes nothing.
class FaultWatch {
public:
    /// At the end of each frame.
    void observe(const board::Machine& machine);

    /// After a run's last frame, which leaves no time to see whether a fault lasts.
    void finish(const board::Machine& machine);

    /// Those that have come since the last call.
    [[nodiscard]] std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

private:
    struct Slot {
        int number;
        board::Sprite judged{};  // as it last was
        bool has_ink = false;    // of `judged`
        bool is_lost = false;    // in the last frame
        int frames_lost = 0;
    };

    static bool is_lost_now(Slot& slot, const board::Machine& machine);
    void check_sprites(const board::Machine& machine);
    void warn_of_sprite(const Slot& slot, const board::Machine& machine);
    void check_interrupt(const board::Machine& machine);

    std::array<Slot, 2> slots_{{{0}, {7}}};
    u64 frames_uncleared_ = 0;
    bool warned_of_sprite_ = false, warned_of_interrupt_ = false;
    std::vector<std::string> warnings_;
};

}  // namespace waka::replay

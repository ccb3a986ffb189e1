#pragma once

#include <functional>

#include "ghosts/overlay/overlay.hpp"
#include "host/files.hpp"
#include "replay/timeline.hpp"

/// The pictures and videos that a player saves.
namespace waka::cabinet {

/// A picture as 0xffRRGGBB words at `scale` times its size, under the lab's overlay if there is
/// one.
std::vector<u32> draw_frame(const board::Picture& picture, const ghosts::Overlay* overlay, int scale);

/// The last seconds of a run, to be replayed into a video. It holds copies, so any thread may write it.
struct Clip {
    replay::Timeline timeline;
    std::optional<ghosts::OverlayStyle> overlay;
    int seconds;

    /// No frame of the run has ended yet.
    [[nodiscard]] bool is_empty() const { return timeline.state().frame == timeline.origin().frame; }

    /// The name's ending chooses the format. `progress` is told the share that is done. Throws a UserError.
    void write(const Path& path, const std::function<void(double)>& progress = {}) &&;
};

}  // namespace waka::cabinet

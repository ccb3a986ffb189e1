#include "cabinet/clip.hpp"

#include <algorithm>
#include <cmath>

#include "lab/overlay_maker.hpp"
#include "media/video/video_writer.hpp"

namespace waka::cabinet {
namespace {

/// The overlay needs room for its text, and MP4 and WebM an even scale.
int clip_scale(media::VideoFormat format, bool with_overlay) {
    if (!with_overlay) return 2;
    return format == media::VideoFormat::Gif ? 3 : 4;
}

}  // namespace

std::vector<u32> draw_frame(const board::Picture& picture, const ghosts::Overlay* overlay, int scale) {
    std::vector<u32> pixels(board::Picture::kWidth * scale * board::Picture::kHeight * scale);
    if (overlay != nullptr) {
        ghosts::draw_overlay(picture, *overlay, scale, pixels);
    } else {
        ghosts::draw_enlarged(picture, scale, pixels);
    }
    return pixels;
}

void Clip::write(const Path& path, const std::function<void(double)>& progress) && {
    const int scale = clip_scale(media::video_format_of(path), overlay.has_value());
    media::VideoWriter video(path,
                             {.width = board::Picture::kWidth * scale,
                              .height = board::Picture::kHeight * scale,
                              .has_sound = true},
                             timeline.machine().roms().turn());

    const u64 end = timeline.state().frame;
    const u64 first = end - std::min<u64>(end, std::lround(seconds * board::kFramesPerSecond));
    timeline.seek(replay::Moment::before_frame(first - std::min(first, overlay ? ghosts::kLabMemory : 0)));
    board::Machine& machine = timeline.machine();
    ghosts::Lab seen;
    lab::OverlayMaker maker;
    maker.style = overlay.value_or(maker.style);
    while (machine.state().frame < end) {
        const bool is_filmed = machine.state().frame >= first;
        machine.set_outputs({.picture = is_filmed, .sound = is_filmed});
        timeline.run_frame();
        if (overlay) seen.observe(machine.state(), timeline.aims());
        if (!is_filmed) continue;
        const auto drawn = overlay ? std::optional(maker.make(timeline, seen)) : std::nullopt;
        video.add(draw_frame(machine.picture(), drawn ? &*drawn : nullptr, scale), machine.samples());
        if (progress)
            progress(static_cast<double>(machine.state().frame - first) / static_cast<double>(end - first));
    }
    video.finish();
}

}  // namespace waka::cabinet

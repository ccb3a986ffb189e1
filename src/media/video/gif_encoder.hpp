#pragma once

#include <functional>
#include <memory>

#include "media/video/video_format.hpp"

struct GifFileType;

namespace waka::media {

/// Makes a looping GIF as its frames come, in flat memory, with no files or processes.
///
/// Browsers show at most 50 pictures a second, so faster frames are thinned out, and the speed stays true.
/// Each picture holds only the pixels that changed, with a palette of its own. It is exact if those have at
/// most 255 colours. A pixel that stays the same is never drawn again, so it cannot flicker.
class GifEncoder {
public:
    /// Is given the file piece by piece. What it throws passes through `add` and `finish`.
    using Sink = std::function<void(ByteView)>;

    GifEncoder(const VideoShape& shape, Sink sink);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder();

    /// Upright 0xffRRGGBB words, top row first.
    void add(std::span<const u32> pixels);

    /// Call it once, after at least one frame.
    void finish();

private:
    struct Box;

    [[nodiscard]] u64 time_of(u64 frame, u64 step) const;
    [[nodiscard]] Box changed_box() const;
    void keep_latest();
    void show_next_until(u64 time);
    void write_picture(u64 delay);
    void check(int status) const;

    VideoShape shape_;
    Sink sink_;
    Bytes encoded_;  // waits here for the sink, since an exception must not pass through giflib
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;

    // Times are in hundredths of a second. A picture's delay comes before its pixels in the file, so `next_`
    // waits until another replaces it, and `latest_` until it is known to last long enough to be shown.
    std::vector<u32> written_, next_, latest_;
    u64 next_start_ = 0, latest_start_ = 0;
    u64 frames_ = 0;
};

}  // namespace waka::media

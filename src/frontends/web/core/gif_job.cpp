#include "frontends/web/core/gif_job.hpp"

#include "ghosts/overlay/overlay.hpp"

namespace waka::web {
namespace {

constexpr int kGifScale = 2;
constexpr media::VideoShape kGifShape{board::Picture::kWidth * kGifScale, board::Picture::kHeight* kGifScale};
constexpr int kGifFramesPerSlice = 20;

}  // namespace

GifJob::GifJob(const replay::Launch& launch, u64 frames, bool overlay, const Path& output)
    : timeline_(launch.timeline(replay::Timeline::Snapshots::Off)),
      frames_(frames),
      file_(output),
      encoder_(kGifShape, [this](ByteView bytes) { file_.write(bytes); }) {
    timeline_.machine().set_outputs({.picture = true});
    if (overlay) lab_.emplace();
}

double GifJob::advance() {
    std::vector<u32> pixels(kGifShape.width * kGifShape.height);
    for (int i = 0; i < kGifFramesPerSlice && done_ < frames_; ++i, ++done_) {
        timeline_.run_frame();
        if (lab_) {
            lab_->observe(timeline_.state());
            ghosts::draw_overlay(timeline_.machine().picture(), *lab_, kGifScale, pixels);
        } else {
            ghosts::draw_enlarged(timeline_.machine().picture(), kGifScale, pixels);
        }
        encoder_.add(pixels);
    }
    if (done_ < frames_) return static_cast<double>(done_) / static_cast<double>(frames_);
    encoder_.finish();
    file_.commit();
    return 1;
}

}  // namespace waka::web

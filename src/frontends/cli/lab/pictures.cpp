#include "frontends/cli/lab/pictures.hpp"

#include "base/error.hpp"
#include "media/png.hpp"

namespace waka::cli {
namespace {

constexpr int kUsualLabScale = 3, kEvenLabScale = 4;

int scale_of(const PictureOptions& options) {
    const bool needs_even =
        !options.video.empty() && media::video_format_of(options.video) != media::VideoFormat::Gif;
    return static_cast<int>(options.scale.value_or(needs_even ? kEvenLabScale : kUsualLabScale));
}

}  // namespace

void PictureOptions::declare(Options& options, const std::string& screenshot_help,
                             const std::string& video_help) {
    options.text("--screenshot", "FILE", screenshot, screenshot_help);
    if (!video_help.empty()) options.text("--video", "FILE", video, video_help);
    options.number("--scale", "N", scale, 1, ghosts::kMaxOverlayScale,
                   "Make pictures N times as large as the game's; by default 3, or 4 with MP4 or WebM");
}

LabPictures::LabPictures(const PictureOptions& options, bool has_sound)
    : scale_(scale_of(options)), pixels_(board::Picture::kWidth * board::Picture::kHeight * scale_ * scale_) {
    if (options.scale && options.screenshot.empty() && options.video.empty())
        throw UserError("--scale", "there is no picture to change", "Add --screenshot FILE.");
    if (!options.screenshot.empty()) screenshot_.emplace(options.screenshot, FileKind::Picture);
    if (options.video.empty()) return;
    video_.emplace(options.video, media::VideoShape{.width = board::Picture::kWidth * scale_,
                                                    .height = board::Picture::kHeight * scale_,
                                                    .has_sound = has_sound});
}

void LabPictures::add_frame(const board::Picture& picture, const ghosts::Overlay& overlay,
                            std::span<const i16> samples) {
    ghosts::draw_overlay(picture, overlay, scale_, pixels_);
    video_->add(pixels_, samples);
}

void LabPictures::finish(const board::Picture& picture, const ghosts::Overlay& overlay) {
    if (video_) video_->finish();
    if (!screenshot_) return;
    ghosts::draw_overlay(picture, overlay, scale_, pixels_);
    screenshot_->write(media::encode_png(media::from_argb(pixels_, board::Picture::kWidth * scale_)));
    screenshot_->commit();
}

}  // namespace waka::cli

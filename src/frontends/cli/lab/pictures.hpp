#pragma once

#include "frontends/cli/command.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "media/video/video_writer.hpp"

namespace waka::cli {

/// The `--screenshot` and `--video` of a lab command.
struct PictureOptions {
    std::string screenshot, video;
    std::optional<u64> scale;

    /// With an empty `video_help` there is no `--video`.
    void declare(Options& options, const std::string& screenshot_help, const std::string& video_help);
};

/// Opens those files at once, so that a bad path costs no time.
class LabPictures {
public:
    LabPictures(const PictureOptions& options, bool has_sound);

    [[nodiscard]] bool films() const { return video_.has_value(); }
    void add_frame(const board::Picture& picture, const ghosts::Overlay& overlay,
                   std::span<const i16> samples = {});

    /// Takes the screenshot, and completes the files.
    void finish(const board::Picture& picture, const ghosts::Overlay& overlay);

private:
    int scale_;
    std::vector<u32> pixels_;
    std::optional<OutputFile> screenshot_;
    std::optional<media::VideoWriter> video_;
};

}  // namespace waka::cli

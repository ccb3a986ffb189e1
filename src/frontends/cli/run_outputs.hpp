#pragma once

#include <optional>
#include <string>

#include "expr/symbols.hpp"
#include "frontends/cli/command.hpp"
#include "frontends/cli/overlay_options.hpp"
#include "lab/overlay_maker.hpp"
#include "media/frame_trace.hpp"
#include "media/video/video_writer.hpp"
#include "replay/timeline.hpp"
#include "roms/rom_set.hpp"

namespace waka::cli {

/// The files that `waka run` was asked for. Empty means not wanted.
struct RunOutputOptions {
    std::string trace_frames, dump_ram, trace_cpu, ghosts, screenshot, video, wav, save_state;
    OverlayOptions overlay;
    std::optional<u64> scale, from;
    std::vector<std::string> symbols;

    void declare(Options& options);

    /// Refuses flags that contradict each other.
    void check() const;

    [[nodiscard]] bool uses_stdout() const;

    /// The magnifier goes back over the last frames.
    [[nodiscard]] bool needs_snapshots() const { return overlay.style().shows(ghosts::Layer::Magnifier); }
};

/// Runs frames, and writes those files. They are all opened first, so that a bad path costs no time,
/// and none replaces an older file before the run is complete.
class RunOutputs {
public:
    RunOutputs(const RunOutputOptions& options, replay::Timeline& timeline, const roms::RomSet& set,
               u64 frames);

    /// True if the frame began with a watchdog reset.
    bool run_frame(bool is_last);

    /// Writes what describes the last frame, and gives its trace line.
    std::string finish();

private:
    bool run_frame_tracing_cpu();
    void open_video(u64 frames);
    [[nodiscard]] bool is_filming() const;
    void choose_outputs(bool is_last);
    std::span<const u32> draw(int scale);

    const RunOutputOptions& options_;
    replay::Timeline& timeline_;
    board::Machine& machine_;
    const roms::RomSet& set_;
    media::FrameTracer tracer_;
    ghosts::Lab lab_;
    lab::OverlayMaker overlay_maker_;
    expr::Symbols symbols_;
    std::optional<OutputFile> trace_frames_, dump_ram_, trace_cpu_, ghosts_, screenshot_, wav_, save_state_;
    std::optional<media::VideoWriter> video_;
    int video_scale_ = 1;
    std::vector<u32> pixels_;
};

}  // namespace waka::cli

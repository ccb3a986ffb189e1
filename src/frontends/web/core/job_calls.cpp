#include "cabinet/clip.hpp"
#include "frontends/web/core/calls.hpp"
#include "frontends/web/core/library.hpp"
#include "media/frame_trace.hpp"
#include "roms/report.hpp"

namespace waka::web {
namespace {

/// What `waka roms` does, and then it keeps the sets that can run.
Json add_dump(const Json& in) {
    roms::Request request{.roms = in.at("path"), .set = in.at("set")};
    // So that a clone finds its parent.
    for (const library::Entry& entry : library::entries())
        request.folders.emplace_back(library::request_for(entry).roms);
    const roms::Inventory inventory = roms::inventory_of(request);
    Json answer{
        {"verdict", roms::verdict_text(inventory)}, {"ids", library::add(inventory)}, {"problem", nullptr}};
    try {
        roms::runnable_set(inventory);
    } catch (const UserError& error) {
        answer["problem"] = error.what();
    }
    return answer;
}

replay::Launch launch_of(const Json& in) {
    replay::LaunchOptions options{.roms = in.value("roms", ""),
                                  .set = in.value("set", ""),
                                  .input = in.value("input", ""),
                                  .state = in.value("state", "")};
    if (in.contains("timing"))
        options.timing = replay::parse_timing(in.at("timing").get<std::string>(), "timing");
    return replay::launch(options);
}

/// What `waka run` does, with or without `--trace-frames`: the way to check and to time this build.
Json run_frames(const Json& in) {
    replay::Timeline timeline = launch_of(in).timeline(replay::Timeline::Snapshots::Off);
    const bool traces = in.at("trace");
    timeline.machine().set_outputs({.picture = traces});
    media::FrameTracer tracer(timeline.machine());
    std::string trace;
    for (u64 left = in.at("frames"); left > 0; --left) {
        timeline.run_frame();
        if (traces) trace.append(tracer.trace(timeline.machine()).line()).push_back('\n');
    }
    return trace;
}

void write_gif(const Json& in) {
    cabinet::Clip clip{launch_of(in).timeline(replay::Timeline::Snapshots::On), std::nullopt,
                       in.at("seconds")};
    if (in.at("overlay")) clip.overlay.emplace();
    clip.timeline.seek(replay::Moment::before_frame(in.at("end")));
    std::move(clip).write(in.at("output").get<std::string>(), waka_report_progress);
}

}  // namespace

void add_job_calls(Calls& calls) {
    calls["addDump"] = add_dump;
    calls["run"] = run_frames;
    add(calls, "writeGif", write_gif);
}

}  // namespace waka::web

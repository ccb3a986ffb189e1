#include "debug/commands/reply.hpp"

#include "debug/commands/analysis_report.hpp"
#include "debug/commands/stop_report.hpp"
#include "debug/commands/values.hpp"
#include "ghosts/explain.hpp"

namespace waka::debug {

Reply reply_to(Engine& engine, const std::optional<JobResult>& result) {
    struct Wording {
        Engine& from;

        Reply operator()(const Stop& stop) const {
            Reply reply{.error = stop.error,
                        .stop_reason = describe_reason(from, stop),
                        .failed_assertion = stop.failed_assertion};
            reply.text = (from.has_watch_pane() ? "" : describe_watches(from)) + describe_place(from) +
                         stopped_line(from.machine().state(), reply.stop_reason);
            if (const auto half = from.half_frame_here()) reply.text.insert(0, describe(*half));
            for (const Hit& hit : stop.hits) {
                if (!hit.error.empty()) reply.error = hit.error;
            }
            return reply;
        }
        Reply operator()(const Profile& profile) const { return {profile_report(profile, from.symbols())}; }
        Reply operator()(const Coverage& coverage) const {
            return {coverage_report(coverage, from.symbols())};
        }
        Reply operator()(const Cancelled& /*cancelled*/) const { return {"Interrupted.\n"}; }
        Reply operator()(const Failure& failure) const { return {.error = failure.error}; }
    };
    Reply reply = result ? std::visit(Wording{engine}, *result) : Reply();
    reply.text.insert(0, engine.take_output());
    reply.warnings = engine.take_warnings();
    return reply;
}

}  // namespace waka::debug

#include "debug/commands/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "debug/commands/arguments.hpp"
#include "debug/commands/commands.hpp"
#include "debug/commands/stop_report.hpp"
#include "host/log.hpp"

namespace waka::debug {
namespace {

constexpr std::chrono::milliseconds kWorkPerTick{10};

/// The backtrace and the frame's writes take a replay, so during play they are renewed less often.
constexpr u64 kViewsPerReplay = 6;
constexpr u64 kTicksPerLookAtFiles = 15;

}  // namespace

Session::Session(Engine& engine)
    : engine_(engine), view_{.machine = {engine.machine().shared_roms(), engine.machine().state().timing}} {
    say(TranscriptLine::Kind::Answer,
        fmt::format("Debugging {}. `help` lists the commands.", engine.set().title));
}

void Session::attach(board::Buttons keys, bool keys_in_charge) {
    engine_.attach();
    stop_reason_.clear();
    keys_ = keys;
    keys_in_charge_ = keys_in_charge;
    update_view();
    view_.before = state();
    code_to_show = state().cpu.pc;
}

void Session::run_script(const std::vector<std::string>& lines, const std::vector<std::string>& places) {
    script_.clear();
    for (std::size_t i = 0; i < lines.size(); ++i)
        script_.push_back({lines[i], i < places.size() ? places[i] : "error"});
}

void Session::toggle_breakpoint(u16 address) {
    const Breakpoint* existing = breakpoint_at(address, Breakpoint::Kind::Code);
    request(existing != nullptr ? fmt::format("delete {}", existing->number)
                                : fmt::format("break ${:04x}", address));
}

const Breakpoint* Session::breakpoint_at(u16 address, Breakpoint::Kind kind) const {
    const auto& all = engine_.breakpoints().all();
    const auto found = std::ranges::find_if(
        all, [&](const Breakpoint& each) { return each.kind == kind && each.covers(machine(), address); });
    return found == all.end() ? nullptr : &*found;
}

void Session::tick(const Ports& ports) {
    if (std::exchange(pause_requested_, false) || seek_) pause();
    if (const std::optional<u64> frame = std::exchange(seek_, std::nullopt)) {
        engine_.seek(*frame);
        stop_reason_ = describe_reason(engine_, *engine_.last_stop());
        view_is_old_ = true;
    }
    const bool may_reload = !engine_.busy() || engine_.playing();
    if (may_reload && ++ticks_ % kTicksPerLookAtFiles == 0 && engine_.files_have_changed(true))
        request("reload");
    if (requests_.empty()) work(ports, fast || job_is_scripted_);
    for (const std::string& command : std::exchange(requests_, {})) {
        execute(command);
        work(ports, fast);  // so that a step is not cut short by the next request
    }
    if (!engine_.busy()) job_is_scripted_ = !script_.empty() && !quit_;
    if (!engine_.busy() && job_is_scripted_) {
        const ScriptLine line = std::move(script_.front());
        script_.pop_front();
        execute(line.command, true, line.place);
    }
    const bool searching = engine_.busy() && !engine_.playing();
    if (!searching && (view_is_old_ || overlay != view_.overlay.has_value())) update_view();
}

void Session::pause() {
    script_.clear();
    if (engine_.busy()) show(reply_to(engine_, engine_.interrupt()));
}

void Session::execute(const std::string& command, bool scripted, std::string_view place) {
    if (trim(command).empty()) return;
    say(TranscriptLine::Kind::Command, "> " + command);
    const Reply reply = debug::execute(engine_, command, place);
    const Command* known = command_of(command);
    if (reply.error.empty() && known != nullptr && known->name == "hold") keys_in_charge_ = false;
    if (!scripted && known != nullptr && !known->only_looks()) job_is_scripted_ = false;
    show(reply, scripted);
}

void Session::show(const Reply& reply, bool scripted) {
    warn(reply.warnings);
    say(TranscriptLine::Kind::Error, reply.error);
    say(TranscriptLine::Kind::Answer, reply.text);
    if (!reply.error.empty()) script_.clear();
    if (!reply.error.empty() && scripted) {
        script_error_ = reply.error;
        script_failed_assertion_ = reply.failed_assertion;
    }
    if (!reply.stop_reason.empty()) {
        overlay = overlay || engine_.last_stop()->reason == StopReason::HalfFrame;
        stop_reason_ = reply.stop_reason;
        chosen_call = 0;
        code_to_show.reset();  // the windows may not have been drawn since it was asked for
    }
    quit_ = quit_ || reply.quit;
    view_is_old_ = true;
}

void Session::work(const Ports& ports, bool hurried) {
    if (!engine_.busy()) return;
    const bool plays = engine_.playing();
    if (plays) steer(ports.keys());
    const auto result = engine_.advance(plays && !hurried ? std::chrono::milliseconds() : kWorkPerTick);
    on_advance ? on_advance(result) : show(reply_to(engine_, result), job_is_scripted_);
    if (engine_.playing()) ports.sound(engine_.machine().samples());
}

/// Where the run has been before, it repeats what was done then, until a key takes over.
void Session::steer(board::Buttons keys) {
    replay::Timeline& timeline = engine_.history().timeline();
    if (keys != std::exchange(keys_, keys)) {
        timeline.forget_future();
        keys_in_charge_ = true;
    }
    const bool is_new = !timeline.has_future_inputs() && timeline.state().frame >= timeline.furthest_frame();
    if (keys_in_charge_ && is_new) engine_.hold(keys);
}

void Session::update_view() {
    const board::State& now = engine_.machine().state();
    if (replay::Moment::of(now) != replay::Moment::of(state())) view_.before = state();
    if (machine().shared_roms() != engine_.machine().shared_roms() || now.timing != state().timing)
        view_.machine = {engine_.machine().shared_roms(), now.timing};
    view_.machine.restore(now);
    view_.picture = engine_.picture();
    view_.watcher = engine_.history().watcher();
    view_.overlay = overlay ? std::optional(engine_.overlay()) : std::nullopt;
    if (!engine_.busy() || view_.revision % kViewsPerReplay == 0) {
        view_.calls = engine_.inspector().calls_under_way();
        view_.writes = engine_.inspector().frame_writes();
    }
    if (!engine_.busy()) view_.code = engine_.code_map();
    view_.frozen = engine_.alterations().frozen();
    ++view_.revision;
    view_is_old_ = false;
}

std::optional<u16> Session::address_of(std::string_view text) {
    text = trim(text);
    if (text.empty()) return std::nullopt;
    try {
        const expr::Source source{std::string(text), "go to"};
        Arguments arguments(source, 0, engine_, "Give an address, a name or FILE.c:LINE.");
        const u16 address = arguments.address();
        arguments.expect_end();
        warn(arguments.warnings());
        return address;
    } catch (const UserError& error) {
        say(TranscriptLine::Kind::Error, error.what());
        return std::nullopt;
    }
}

void Session::warn(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        say(TranscriptLine::Kind::Error, "warning: " + warning);
        log::warn("{}", warning);
    }
}

void Session::say(TranscriptLine::Kind kind, std::string_view text) {
    if (text.empty()) return;
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const std::string_view line : split(text, '\n')) {
        if (transcript_.size() == kMostTranscriptLines) transcript_.pop_front();
        transcript_.push_back({kind, std::string(line)});
        ++lines_said_;
    }
}

}  // namespace waka::debug

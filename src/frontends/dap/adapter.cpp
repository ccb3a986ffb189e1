#include "frontends/dap/adapter.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "frontends/dap/debuggee.hpp"
#include "replay/script.hpp"

namespace waka::dap {
namespace {

struct Request {
    std::string_view command;
    requests::Handler* answer;
    bool looks = true;  // so it cannot be answered while the past is being searched
};

constexpr auto kRequests = std::to_array<Request>({
    {"continue", requests::continue_run, false},
    {"next", requests::next, false},
    {"stepIn", requests::step_in, false},
    {"stepOut", requests::step_out, false},
    {"stepBack", requests::step_back, false},
    {"reverseContinue", requests::reverse_continue, false},
    {"pause", requests::pause, false},
    {"breakpointLocations", requests::breakpoint_locations, false},
    {"stackTrace", requests::stack_trace},
    {"scopes", requests::scopes},
    {"exceptionInfo", requests::exception_info},
    {"variables", requests::variables},
    {"setVariable", requests::set_variable},
    {"setExpression", requests::set_expression},
    {"evaluate", requests::evaluate},
    {"dataBreakpointInfo", requests::data_breakpoint_info},
    {"completions", requests::completions},
    {"readMemory", requests::read_memory},
    {"writeMemory", requests::write_memory},
    {"disassemble", requests::disassemble},
});

/// By BreakpointList::Kind.
constexpr std::array<std::string_view, 4> kBreakpointRequests{
    "setBreakpoints", "setFunctionBreakpoints", "setInstructionBreakpoints", "setDataBreakpoints"};

Json capabilities() {
    Json all{{"exceptionBreakpointFilters", BreakpointList::event_filters()},
             {"completionTriggerCharacters", {".", ">"}}};
    for (const char* name : {"ConfigurationDoneRequest",
                             "FunctionBreakpoints",
                             "InstructionBreakpoints",
                             "DataBreakpoints",
                             "DataBreakpointBytes",
                             "ConditionalBreakpoints",
                             "HitConditionalBreakpoints",
                             "LogPoints",
                             "BreakpointLocationsRequest",
                             "ExceptionFilterOptions",
                             "ExceptionInfoRequest",
                             "StepBack",
                             "SteppingGranularity",
                             "EvaluateForHovers",
                             "SetVariable",
                             "SetExpression",
                             "ValueFormattingOptions",
                             "CompletionsRequest",
                             "DisassembleRequest",
                             "ReadMemoryRequest",
                             "WriteMemoryRequest",
                             "RestartRequest",
                             "TerminateRequest"})
        all[std::string("supports") + name] = true;
    return all;
}

Configuration read_configuration(const Arguments& arguments) {
    const auto paths = [&](const char* key) {
        const std::vector<std::string> names = arguments.texts(key);
        return std::vector<Path>(names.begin(), names.end());
    };
    Configuration wanted{.launch = {.roms = arguments.text("roms", ""),
                                    .set = arguments.text("set", ""),
                                    .folders = roms::default_folders(),
                                    .dips = arguments.texts("dips"),
                                    .input = arguments.text("input", ""),
                                    .state = arguments.text("state", ""),
                                    .patches = paths("patches")},
                         .symbol_files = paths("symbols"),
                         .folder = arguments.text("cwd", ""),
                         .has_window = arguments.flag("window", true)};
    if (arguments.has("timing"))
        wanted.launch.timing = replay::parse_timing(arguments.text("timing"), "timing");
    for (const char* key : {"roms", "input", "state", "patches", "symbols"}) {
        if (std::ranges::count(arguments.texts(key), "-") > 0)
            throw UserError(key, "stdin carries the editor's requests", "Name a file.");
    }
    return wanted;
}

Json parse_message(const Message& message) {
    constexpr std::string_view kRemedy =
        "Send a header with its Content-Length, an empty line, and an object in JSON.";
    if (!message.fault.empty()) throw UserError("request", message.fault, kRemedy);
    const auto limit_depth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > kDeepestMessage) throw UserError("request", "it is nested too deep", kRemedy);
        return true;
    };
    Json json = Json::parse(message.body, limit_depth, false);
    if (!json.is_object())
        throw UserError("request", json.is_discarded() ? "it is not JSON" : "it is not an object", kRemedy);
    return json;
}

}  // namespace

class Adapter::Conversation {
public:
    explicit Conversation(Editor::Send send) : editor(std::move(send)) {}

    void take(const Message& message) {
        sequence_ = 0;
        command_.clear();
        try {
            const Json json = parse_message(message);
            const Arguments request(json, "request");
            sequence_ = request.number("seq", 0, INT32_MAX);
            if (request.text("type") == "response") return;
            command_ = request.text("command");
            if (request.text("type") != "request")
                throw UserError("request", "`type` is wrong", "It should be \"request\".");
            Json body = answer({request.object("arguments").json(), command_});
            if (!wanted) editor.reply(sequence_, command_, std::move(body));
        } catch (const ReaderGone&) {
            throw;
        } catch (const std::runtime_error& error) {
            editor.refuse(sequence_, command_, error.what());
        }
        editor.flush();
    }

    void attach(debug::Engine& engine) {
        wanted.reset();
        debuggee.emplace(engine, editor, breakpoints);
        editor.reply(sequence_, command_, nullptr);
        if (is_configured_) start();
    }

    void refuse_launch(std::string_view error) {
        wanted.reset();
        editor.refuse(sequence_, command_, error);
        if (command_ == "restart") editor.event("terminated");
    }

    Editor editor;
    BreakpointList breakpoints{editor};
    std::optional<Debuggee> debuggee;
    std::optional<Configuration> wanted;
    bool is_over = false;

private:
    Json answer(const Arguments& arguments) {
        debug::Engine* engine = debuggee ? &debuggee->engine : nullptr;
        if (command_ == "initialize") {
            editor.learn(arguments);
            editor.event("initialized");
            return capabilities();
        }
        if (command_ == "threads") return {{"threads", Json::array({{{"id", kThread}, {"name", "Z80"}}})}};
        if (command_ == "setExceptionBreakpoints") return breakpoints.replace_events(arguments, engine);
        if (const auto kind = std::ranges::find(kBreakpointRequests, command_);
            kind != kBreakpointRequests.end())
            return breakpoints.replace(static_cast<BreakpointList::Kind>(kind - kBreakpointRequests.begin()),
                                       arguments, engine);
        if (command_ == "launch" || command_ == "restart") {
            launch(command_ == "launch" ? arguments : arguments.object("arguments"));
        } else if (command_ == "configurationDone") {
            if (!std::exchange(is_configured_, true) && debuggee) start();
        } else if (command_ == "disconnect" || command_ == "terminate") {
            is_over = command_ == "disconnect";
            if (debuggee) debuggee->wants_to_end = true;
            if (!debuggee && !is_over) editor.event("terminated");
        } else {
            return answer_for_program(arguments);
        }
        return nullptr;
    }

    Json answer_for_program(const Arguments& arguments) {
        const auto request = std::ranges::find(kRequests, command_, &Request::command);
        if (command_ == "source")
            throw UserError(command_, "this source was not found",
                            "Put it below the symbol file's folder, or below `cwd`.");
        if (request == kRequests.end())
            throw UserError(quote(command_), "waka has no such request", "See what `initialize` offers.");
        if (!debuggee) throw UserError(command_, "no program is running", "Send `launch` first.");
        if (request->looks && debuggee->engine.busy() && !debuggee->engine.playing())
            throw UserError(command_, "the debugger is at work", "Wait for it to stop, or pause it.");
        return request->answer(*debuggee, arguments);
    }

    /// A restart keeps the window, unless what is to be launched has changed.
    void launch(const Arguments& arguments) {
        const bool restarts = command_ == "restart";
        if (debuggee && !restarts)
            throw UserError(command_, "a program is running already", "Send `restart`.");
        const Json& chosen = restarts && arguments.json().empty() ? launched_ : arguments.json();
        const Arguments given(chosen, command_);
        Configuration configuration = read_configuration(given);
        stops_on_entry_ = given.flag("stopOnEntry", false);
        const auto essence = [](Json all) {
            if (!all.is_object()) return Json::object();
            for (auto at = all.begin(); at != all.end();)
                at = at.key().starts_with("__") || at.key() == "stopOnEntry" ? all.erase(at) : std::next(at);
            return all;
        };
        if (debuggee && essence(chosen) == essence(launched_)) {
            debuggee->reload();
            start();
        } else {
            wanted = std::move(configuration);
        }
        launched_ = chosen;
    }

    void start() { debuggee->start(stops_on_entry_); }

    i64 sequence_ = 0;
    std::string command_;
    Json launched_;
    bool stops_on_entry_ = false, is_configured_ = false;
};

Adapter::Adapter(std::function<void(std::string_view)> send)
    : conversation_(std::make_unique<Conversation>(std::move(send))) {}

Adapter::~Adapter() = default;

void Adapter::take(const Message& message) { conversation_->take(message); }

const std::optional<Configuration>& Adapter::wanted() const { return conversation_->wanted; }

void Adapter::attach(debug::Engine& engine) {
    conversation_->attach(engine);
    conversation_->editor.flush();
}

void Adapter::refuse_launch(std::string_view error) {
    conversation_->refuse_launch(error);
    conversation_->editor.flush();
}

void Adapter::report(const std::optional<debug::JobResult>& result) {
    conversation_->debuggee->report(result);
    conversation_->editor.flush();
}

void Adapter::print(std::string_view text) { conversation_->editor.print("console", text); }

bool Adapter::needs_engine() const {
    return conversation_->debuggee && !conversation_->debuggee->wants_to_end && !wanted();
}

void Adapter::detach() {
    if (!conversation_->debuggee) return;
    conversation_->debuggee.reset();
    if (!wanted() && !is_over()) conversation_->editor.event("terminated");
    conversation_->editor.flush();
}

bool Adapter::is_over() const { return conversation_->is_over; }

}  // namespace waka::dap

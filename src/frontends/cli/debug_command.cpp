#include <fmt/format.h>

#include <cstdio>
#include <memory>
#include <sstream>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "debug/commands/stop_report.hpp"
#include "debug/standalone.hpp"
#include "expr/symbol_file.hpp"
#include "frontends/cli/machine_options.hpp"
#include "frontends/player/play.hpp"
#include "host/folders.hpp"
#include "host/line_editor.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/program.hpp"
#include "host/progress.hpp"
#include "host/signals.hpp"
#include "host/terminal.hpp"
#include "host/text.hpp"

namespace waka::cli {
namespace {

constexpr std::size_t kLargestDebuggerScript = 16 * kMiB;

struct DebugOptions {
    MachineOptions machine;
    std::string script, notes;
    std::vector<std::string> symbols;
    std::optional<u64> frame;
    bool gui = false, watch = false;
};

std::string script_place(const Path& file, std::size_t line) {
    return place_of(file == "-" ? "stdin" : file.string(), line);
}

/// The lines of a file, or of stdin as they come, so that another program can converse over a pipe.
class ScriptLines {
public:
    explicit ScriptLines(const Path& file)
        : lines_(file == "-" ? stdin_bytes() : file_, kLargestDebuggerScript) {
        OutputGuard::note_input(file);
        if (file != "-") file_.str(std::string(text_of(read_file(file, kLargestDebuggerScript))));
    }

    std::optional<std::string> next() {
        std::optional<std::string> line = lines_.next();
        if (line && line->size() > kLargestDebuggerScript) {
            throw UserError("stdin", "has a line that is over 16 MiB long", "Give a command on each line.");
        }
        return line;
    }

private:
    std::stringbuf file_;
    LineReader lines_;
};

/// Gives commands to the engine and prints what comes of them.
class Console {
public:
    enum class Outcome : u8 { Done, FailedAssertion, Failed, Quit };

    explicit Console(debug::Engine& engine) : engine_(engine) {}

    /// The prompt cannot be broken into, so a change to a watched file shows before the next command.
    Outcome run(std::string_view line, std::string_view place) {
        if (engine_.files_have_changed(false) && run_alone("reload", "reload") == Outcome::Failed)
            return Outcome::Failed;
        return run_alone(line, place);
    }

    Outcome run_alone(std::string_view line, std::string_view place) {
        signal_ = 0;
        Outcome outcome = show(debug::execute(engine_, line, place));
        if (!engine_.busy()) return outcome;
        const InterruptGuard guard;
        Progress progress;
        while (engine_.busy()) {
            signal_ = InterruptGuard::signal();
            const debug::Reply reply = debug::reply_to(
                engine_, signal_ != 0 ? engine_.interrupt() : engine_.advance(std::chrono::milliseconds(10)));
            if (!engine_.busy() || !reply.warnings.empty() || !reply.text.empty()) progress.clear();
            outcome = show(reply);
            if (engine_.busy() && progress.due()) {
                progress.show(fmt::format("frame {}; Ctrl-C stops", engine_.machine().state().shown_frame()));
            }
        }
        return outcome;
    }

    /// Returns the exit status if the commands end the session: by `quit`, by a signal or by a mistake.
    std::optional<int> run_script(const Path& file, bool stops_at_mistakes) {
        ScriptLines lines(file);
        std::optional<int> status;
        for (std::size_t number = 1; const std::optional<std::string> line = lines.next(); ++number) {
            const Outcome outcome = run(*line, script_place(file, number));
            if (outcome == Outcome::Failed) status = kExitBadInput;
            if (outcome == Outcome::FailedAssertion) status = status.value_or(kExitFailure);
            if (signal_ != 0) return exit_status_for_signal(signal_);
            if (outcome == Outcome::Quit || (status && stops_at_mistakes))
                return status.value_or(kExitSuccess);
        }
        return status;
    }

    int run_prompt() {
        const std::optional<Path> folder = data_folder();
        LineEditor editor([this](const std::string& line) { return complete(line); },
                          folder ? std::optional(*folder / "debugger-history") : std::nullopt);
        fmt::print("Debugging {}. `help` lists the commands; Tab completes; Ctrl-C breaks in.\n{}",
                   engine_.set().title, debug::describe_place(engine_));
        std::string repeated;
        while (std::optional<std::string> line = editor.read_line("(waka) ")) {
            if (trim(*line).empty()) line = repeated;
            const debug::Command* command = debug::command_of(*line);
            repeated = command != nullptr && command->effect == debug::Command::Effect::Steps ? *line : "";
            if (run(*line, "error") == Outcome::Quit) break;
            if (signal_ == kTerminateSignal) return exit_status_for_signal(signal_);
        }
        return kExitSuccess;
    }

    static Outcome show(const debug::Reply& reply) {
        for (const std::string& warning : reply.warnings) log::warn("{}", warning);
        if (!reply.error.empty()) fmt::print(stderr, "{}\n", reply.error);
        std::fwrite(reply.text.data(), 1, reply.text.size(), stdout);
        std::fflush(stdout);
        if (reply.error.empty()) return reply.quit ? Outcome::Quit : Outcome::Done;
        return reply.failed_assertion ? Outcome::FailedAssertion : Outcome::Failed;
    }

private:
    [[nodiscard]] LineEditor::Completions complete(const std::string& line) const {
        debug::Completions found = debug::complete(engine_, line);
        return {found.start, std::move(found.words), found.wants_file};
    }

    debug::Engine& engine_;
    int signal_ = 0;  // that interrupted the last command
};

int run_debugger_in_windows([[maybe_unused]] const DebugOptions& options) {
#if WAKA_HEADLESS
    throw UserError("--gui", "this build of waka is headless, so it has no windows",
                    "Leave --gui out to debug at the prompt, or build with `cmake --preset release`.");
#else
    replay::Launch launch = options.machine.launch();
    player::DebugOptions chosen{
        {options.symbols.begin(), options.symbols.end()}, {}, options.machine.parsed()};
    for (const Path& file : chosen.symbol_files)
        expr::load_symbols(file);  // to refuse one before a window opens
    const auto add_line = [&](std::string line, std::string place) {
        chosen.script.push_back(std::move(line));
        chosen.script_places.push_back(std::move(place));
    };
    chosen.notes = options.notes;
    chosen.resumes = options.script.empty() || !options.notes.empty();
    if (options.watch) add_line("autoreload on", "--watch");
    if (options.frame) add_line(fmt::format("goto {}", *options.frame), "--frame");
    if (!options.script.empty()) {
        ScriptLines lines(options.script);
        for (std::size_t number = 1; std::optional<std::string> line = lines.next(); ++number)
            add_line(std::move(*line), script_place(options.script, number));
    }
    close_own_console();
    int status = kExitSuccess;
    chosen.on_script_error = [&](const std::string& error, bool failed_assertion) {
        fmt::print(stderr, "{}\n", error);
        status = failed_assertion ? kExitFailure : kExitBadInput;
    };
    player::play_in_debugger(std::move(launch), std::move(chosen));
    return status;
#endif
}

int run_debugger(const DebugOptions& options) {
    if (options.gui) return run_debugger_in_windows(options);
    debug::Standalone debugger(options.machine.launch(), options.machine.parsed(),
                               {options.symbols.begin(), options.symbols.end()}, options.notes);
    debugger.on_reload = [](const replay::Launch& launch) { log_notes(launch); };
    debug::Engine& engine = debugger.engine();
    engine.watch_files(options.watch);
    Console console(engine);
    // A script must do the same each time, so it gets no breakpoints that it did not ask for.
    if (!options.notes.empty() || (options.script.empty() && stdin_is_terminal()))
        Console::show(debug::resume_notes(engine));
    if (options.frame &&
        console.run(fmt::format("goto {}", *options.frame), "--frame") == Console::Outcome::Failed) {
        return kExitBadInput;
    }

    std::optional<int> status;
    if (!options.script.empty()) {
        status = console.run_script(options.script, true);
    } else if (stdin_is_terminal()) {
        status = console.run_prompt();
    } else {
        status = console.run_script("-", false);
    }
    engine.end_trace();
    return status.value_or(kExitSuccess);
}

Handler declare_debug(Options& options) {
    auto chosen = std::make_shared<DebugOptions>();
    chosen->machine.declare(options);
    options.flag("--gui", chosen->gui,
                 WAKA_HEADLESS ? "Not in this headless build" : "Open the debugger's windows");
    options.text(
        "--script", "FILE", chosen->script,
        "Run these commands (`-` is stdin); the first bad one exits with 2, and a false `assert` with 1");
    options.list("--symbols", "FILE", chosen->symbols,
                 "Names from an assembler, a linker or nm; may be repeated");
    options.text("--notes", "FILE", chosen->notes,
                 "Keep labels, comments, breakpoints and watches in this file");
    options.flag("--watch", chosen->watch,
                 "Reload, to the same frame, whenever the ROMs, patches, symbols or input change");
    options.number("--frame", "N", chosen->frame, 0, replay::kMaxFrames, "Open at the end of that frame");
    options.footer("At the prompt, `help` lists the commands.");
    return [chosen] { return run_debugger(*chosen); };
}

const Command kDebugCommand(30, "debug", "Step, break and go backwards, at a prompt or in windows",
                            declare_debug);

}  // namespace
}  // namespace waka::cli

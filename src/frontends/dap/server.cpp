#include "frontends/dap/server.hpp"

#include <cstdio>
#include <future>
#include <thread>

#include "debug/standalone.hpp"
#include "frontends/dap/adapter.hpp"
#include "host/terminal.hpp"

namespace waka::dap {
namespace {

using namespace std::chrono_literals;

void write_to_stdout(std::string_view message) {
    if (std::fwrite(message.data(), 1, message.size(), stdout) != message.size() || std::fflush(stdout) != 0)
        throw ReaderGone();
}

class Server {
public:
    explicit Server(const PlayInWindow& play) : play_(play) {}

    int run() {
        while (!has_ended() && signal_ == 0) {
            adapter_.wanted() ? launch(Configuration(*adapter_.wanted())) : void(take_message(1s));
        }
        return signal_;
    }

private:
    [[nodiscard]] bool has_ended() const { return input_has_ended_ || adapter_.is_over(); }
    [[nodiscard]] bool goes_on() const { return !has_ended() && adapter_.needs_engine(); }

    /// A message is read only when one is wanted, so that no thread is left waiting after the last.
    bool take_message(std::chrono::microseconds patience) {
        if (!next_.valid()) {
            std::packaged_task<std::optional<Message>()> read([] { return read_message(stdin_bytes()); });
            next_ = read.get_future();
            std::thread(std::move(read)).detach();
            patience = std::max<std::chrono::microseconds>(patience, 500us);  // for the next of a burst
        }
        if (next_.wait_for(patience) != std::future_status::ready) return false;
        const std::optional<Message> message = next_.get();
        input_has_ended_ = !message;
        if (message) adapter_.take(*message);
        return true;
    }

    void launch(const Configuration& wanted) {
        try {
            std::error_code error;
            std::filesystem::current_path(first_folder_ / wanted.folder, error);
            if (error) throw UserError(wanted.folder.string(), "is no folder", "Correct `cwd`.");
            replay::Launch launched = replay::launch(wanted.launch);
            for (const auto* lines : {&launched.set.notes, &launched.set.warnings, &launched.warnings}) {
                for (const std::string& line : *lines) adapter_.print(line);
            }
            const std::string no_window = wanted.has_window ? run_in_window(launched, wanted) : "";
            if (!wanted.has_window || !no_window.empty())
                run_without_window(std::move(launched), wanted, no_window);
        } catch (const UserError& error) {
            adapter_.refuse_launch(error.what());
        }
    }

    /// Returns why there can be no window, if there cannot.
    std::string run_in_window(const replay::Launch& launched, const Configuration& wanted) {
        if (!play_) return "this build of waka is headless";
        bool has_started = false;
        const cabinet::Remote remote{
            .attach = [&](debug::Engine& engine) { has_started = true, adapter_.attach(engine); },
            .detach = [this] { adapter_.detach(); },
            .serve = [this] { return serve_for_a_frame(); },
            .report = [this](const auto& result) { adapter_.report(result); }};
        try {
            signal_ = play_(launched,
                            {.symbol_files = wanted.symbol_files, .launch = wanted.launch, .resumes = false},
                            remote);
        } catch (const UserError& error) {
            if (!has_started) return error.what();
            adapter_.print(error.what());
        }
        return "";
    }

    bool serve_for_a_frame() {
        const auto deadline = std::chrono::steady_clock::now() + 8ms;
        while (goes_on() && take_message(0us) && std::chrono::steady_clock::now() < deadline) continue;
        return goes_on();
    }

    void run_without_window(replay::Launch launched, const Configuration& wanted, const std::string& why) {
        debug::Standalone debugger(std::move(launched), wanted.launch, wanted.symbol_files);
        debug::Engine& engine = debugger.engine();
        if (!why.empty()) adapter_.print("The game runs without its window: " + why);
        try {
            adapter_.attach(engine);
            while (goes_on()) {
                if (engine.busy()) adapter_.report(engine.advance(2ms));
                take_message(engine.busy() ? 0s : 1s);
            }
        } catch (...) {
            adapter_.detach();
            throw;
        }
        adapter_.detach();
    }

    const PlayInWindow& play_;
    const Path first_folder_ = std::filesystem::current_path();
    Adapter adapter_{write_to_stdout};
    std::future<std::optional<Message>> next_;
    bool input_has_ended_ = false;
    int signal_ = 0;
};

}  // namespace

int serve(const PlayInWindow& play) { return Server(play).run(); }

}  // namespace waka::dap

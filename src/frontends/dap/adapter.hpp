#pragma once

#include <functional>
#include <memory>

#include "debug/engine.hpp"
#include "frontends/dap/framing.hpp"
#include "replay/launch.hpp"

namespace waka::dap {

constexpr int kDeepestMessage = 32;

/// What a `launch` request asks for.
struct Configuration {
    replay::LaunchOptions launch;
    std::vector<Path> symbol_files;
    Path folder;  // that other paths start from, if not the current one
    bool has_window = true;
};

/// Answers an editor's requests. It starts no machine: whoever drives it does that, and attaches the engine.
class Adapter {
public:
    /// `send` is given whole messages, with their headers.
    explicit Adapter(std::function<void(std::string_view)> send);
    ~Adapter();

    /// It never throws for a bad message, but answers with an error.
    void take(const Message& message);

    /// Set from a request to launch until `attach` or `refuse_launch` answers it. Meanwhile it can take
    /// nothing.
    [[nodiscard]] const std::optional<Configuration>& wanted() const;
    void attach(debug::Engine& engine);
    void refuse_launch(std::string_view error);

    /// Give it all that `Engine::advance` gives.
    void report(const std::optional<debug::JobResult>& result);
    void print(std::string_view text);

    /// If not, `detach` before the engine goes.
    [[nodiscard]] bool needs_engine() const;
    void detach();

    /// The editor has said goodbye.
    [[nodiscard]] bool is_over() const;

private:
    class Conversation;
    std::unique_ptr<Conversation> conversation_;
};

}  // namespace waka::dap

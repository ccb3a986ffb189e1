#pragma once

#include <optional>
#include <string>

#include "debug/engine.hpp"

namespace waka::cli {

/// The debugger's line editor on a terminal, with history and completion. Only one may exist at a time.
class Prompt {
public:
    explicit Prompt(const debug::Engine& engine);
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;
    ~Prompt();

    /// Nothing at the end of input. Ctrl-C gives up the line and starts another.
    std::optional<std::string> read_line();

private:
    std::optional<Path> history_file_;
};

}  // namespace waka::cli

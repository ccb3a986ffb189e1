#pragma once

#include <chrono>
#include <string_view>

namespace waka {

/// One line on stderr that rewrites itself. It shows only on a terminal, and only once the work is slow.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// Whether it is time for `show`, so that callers need not format a line that nobody sees.
    [[nodiscard]] bool due() const;
    void show(std::string_view line);

    /// Takes the line away, before other output.
    void clear();

private:
    bool on_terminal_;
    bool visible_ = false;
    std::chrono::steady_clock::time_point next_;
};

}  // namespace waka

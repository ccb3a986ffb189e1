#include "host/progress.hpp"

#include <fmt/format.h>

#include "host/terminal.hpp"

namespace waka {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

Progress::Progress() : on_terminal_(stderr_is_terminal()), next_(steady_clock::now() + milliseconds(500)) {}

bool Progress::due() const { return on_terminal_ && steady_clock::now() >= next_; }

void Progress::show(std::string_view line) {
    if (!due()) return;
    fmt::print(stderr, "\r{}\x1b[K", line);
    visible_ = true;
    next_ = steady_clock::now() + milliseconds(100);
}

void Progress::clear() {
    if (visible_) std::fputs("\r\x1b[K", stderr);
    visible_ = false;
}

}  // namespace waka

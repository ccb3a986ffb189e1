#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace waka::cabinet {

struct Notice {
    std::string text;
    bool is_problem = false;
    int frames_left = 0;
    std::string topic;
};

/// Short messages over the game. Each goes to the log as well: a problem as a warning, the rest as details.
class Notices {
public:
    /// It replaces any notice of the same `topic`, so that turning the volume does not fill the window.
    void show(std::string text, std::string topic = "");
    void problem(std::string text);

    void dismiss(std::string_view topic);

    /// Runs `action`, and shows its UserError instead of letting it end the game. True if there was none.
    bool attempt(const auto& action) {
        try {
            action();
            return true;
        } catch (const UserError& error) {
            problem(error.what());
            return false;
        }
    }

    /// One frame's time has passed.
    void tick();

    /// Oldest first.
    [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

private:
    void add(Notice notice);

    std::vector<Notice> notices_;
};

}  // namespace waka::cabinet

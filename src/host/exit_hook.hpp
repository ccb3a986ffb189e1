#pragma once

#include <functional>

namespace waka::player {

/// While it exists, `work` is done if a library ends the process, as Xlib does when the display goes away.
/// A hang-up, from a terminal that is closed, becomes a SIGTERM. Only one may exist at a time.
class LastResort {
public:
    explicit LastResort(std::function<void()> work);
    LastResort(const LastResort&) = delete;
    LastResort& operator=(const LastResort&) = delete;
    ~LastResort();

private:
    std::function<void()> work_;
    void (*old_hang_up_)(int);
};

}  // namespace waka::player

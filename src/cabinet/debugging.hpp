#pragma once

#include "cabinet/cabinet.hpp"
#include "debug/commands/session.hpp"

namespace waka::cabinet {

struct DebuggingOptions {
    std::vector<Path> symbol_files;
    std::optional<replay::LaunchOptions> launch;  // what `reload` starts again, if not the game as it is
    Path notes;                                   // if not the usual file
    bool resumes = true;                          // with the breakpoints and watches of the notes
};

/// A debugger that another program drives, while the game is played in the window.
struct Remote {
    std::function<void(debug::Engine&)> attach;
    std::function<void()> detach;
    /// Called before each frame. False closes the window.
    std::function<bool()> serve;
    std::function<void(const std::optional<debug::JobResult>&)> report;
};

/// The debugger on the game that a cabinet is playing. It must go before the cabinet changes its game.
class Debugging {
public:
    /// Throws a UserError if a symbol file or the notes are bad.
    explicit Debugging(Cabinet& cabinet, const DebuggingOptions& options = {});

    /// Takes the machine from the cabinet, whose `tick` must then wait.
    void enter();
    void leave();

    /// One frame's time has passed. `play` is given that frame's sound, if it has any.
    void tick(const std::function<void(std::span<const i16, board::kSamplesPerFrame>)>& play);

    [[nodiscard]] debug::Session& session() { return session_; }
    [[nodiscard]] bool busy() const { return engine_.busy(); }

private:
    roms::RomSet reload(const Path& roms);

    Cabinet& cabinet_;
    Game& game_;
    std::optional<replay::LaunchOptions> launch_;
    debug::Engine engine_;
    debug::Session session_{engine_};
    bool was_scripted_ = false;
};

}  // namespace waka::cabinet

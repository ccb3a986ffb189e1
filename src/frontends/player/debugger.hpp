#pragma once

#include "cabinet/debugging.hpp"
#include "frontends/gui/debugger/workspace.hpp"
#include "frontends/player/play.hpp"
#include "frontends/player/takeover.hpp"

namespace waka::player {

/// The debugger's windows, on the player's timeline and in its window.
class Debugger final : public Takeover, private gui::debugger::Textures {
public:
    /// Throws a UserError if a symbol file is bad.
    explicit Debugger(Stage& stage, const DebugOptions& options = {});

    void enter() override;
    void leave() override;
    bool update() override;
    void draw() override;
    [[nodiscard]] bool is_paused() const override { return !debugging_.busy(); }

    [[nodiscard]] debug::Session& session() { return debugging_.session(); }

private:
    ImTextureID upload(Slot slot, int width, std::span<const u32> pixels) override;
    void swap_window_places();

    Stage& stage_;
    cabinet::Debugging debugging_;
    gui::debugger::Workspace workspace_{debugging_.session(), *this};
    std::array<Texture, static_cast<int>(Slot::Count)> textures_;

    SDL_Rect other_place_;  // of the window: the debugger's during play, and the game's while debugging
    std::function<void(const std::string&, bool)> on_script_error_;
    bool stays_ = true;
};

}  // namespace waka::player

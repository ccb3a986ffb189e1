#pragma once

#include "frontends/gui/debugger/windows.hpp"
#include "frontends/gui/paint.hpp"

namespace waka::gui::debugger {

/// All the windows, tiled so that none hides another. The gaps between them can be dragged.
class Workspace {
public:
    Workspace(Session& session, Textures& textures);

    /// Fills a display that has been cleared to `ink::kPane`. False if the user asks to go back to the game.
    bool draw();

private:
    /// By their names in the notes.
    std::array<std::pair<const char*, float*>, 7> shares();
    void keep_shares();
    [[nodiscard]] bool gains_lines() const;
    void draw_source();
    void draw_game_column(Box box);
    void draw_code_column(Box box);
    void draw_data_column(Box box);

    Session& session_;
    Textures& textures_;

    // The share of each split that goes to its left or upper part.
    float game_width_ = 0.26F, game_height_ = 0.74F;
    float code_width_ = 0.58F, code_height_ = 0.68F, listing_width_ = 0.66F, registers_height_ = 0.58F;
    float data_height_ = 0.66F;
    std::array<float, 7> kept_shares_{};

    bool had_lines_ = false, shows_source_ = false;

    GameWindow game_;
    SourceWindow source_;
    DisassemblyWindow disassembly_;
    MemoryWindow memory_;
    WatchesWindow watches_;
    SearchWindow search_;
    BreakpointsWindow breakpoints_;
    TilesWindow tiles_;
    SpritesWindow sprites_;
    PromptWindow prompt_;
};

}  // namespace waka::gui::debugger

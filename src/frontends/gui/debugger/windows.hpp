#pragma once

#include <map>
#include "debug/commands/code_listing.hpp"
#include "debug/commands/commands.hpp"
#include "debug/commands/source_view.hpp"
#include "debug/commands/values.hpp"
#include "frontends/gui/debugger/art_sheet.hpp"
#include "frontends/gui/debugger/canvas.hpp"

/// Each window fills the Dear ImGui window that is current, and has a file of its own.
namespace waka::gui::debugger {

using debug::MachineView, debug::Session, debug::TranscriptLine;

constexpr std::size_t kMostRememberedCommands = 1000;

/// With the keys that do the same. True if the user asks to go back to the game.
bool draw_toolbar(Session& session, bool steps_by_line);
void draw_timeline(Session& session);
void draw_registers(Session& session);
void draw_stack(Session& session);
void draw_backtrace(Session& session);
void draw_variables(Session& session);
void draw_tile_map(Session& session, Textures& textures);
void draw_palette(const Session& session);
void draw_voices(const Session& session);
void draw_frame_map(Session& session);

/// The left end of a row of code, which shows any breakpoint and whether it is the next to run.
void draw_gutter(ImVec2 corner, const debug::Breakpoint* breakpoint, bool pointed_at, bool is_next);

/// The top left of a sprite in the upright picture.
Pixel corner_of_sprite(const board::State& state, int number);

/// The items of a right-click menu for a byte of memory.
void offer_memory_actions(Session& session, u16 address);

/// The fields of such a menu for an address's label and comment.
class NoteFields {
public:
    void draw(Session& session, u16 address);

private:
    std::string label_, comment_;
};

class GameWindow {
public:
    void draw(Session& session, Textures& textures);

private:
    bool shows_beam_ = true;
    std::vector<u32> pixels_;
    ImTextureID texture_{};
    std::pair<u64, int> uploaded_;  // the view's revision, and the scale
};

class DisassemblyWindow {
public:
    void draw(Session& session);

private:
    using Row = debug::CodeListing::Row;

    void draw_instruction(Session& session, const Row& row);
    void draw_menu(Session& session);

    debug::CodeListing listing_;
    std::optional<u16> selected_;
    float wheel_ = 0;
    std::string destination_, instruction_;
    NoteFields notes_;
};

class SourceWindow {
public:
    void draw(Session& session);

private:
    void draw_line(Session& session, const debug::SourceView::Row& row);

    debug::SourceView view_;
    float wheel_ = 0;
};

class MemoryWindow {
public:
    void draw(Session& session);

private:
    void draw_bytes(Session& session);
    void draw_row(Session& session, u16 first);
    void take_keys(Session& session);
    void move_to(int address);

    u16 cursor_ = board::kWorkRam;
    int per_row_ = 0;
    bool editing_ = false;
    std::optional<u8> high_digit_;
    enum class Scroll : u8 { No, IfHidden, ToTop } scroll_ = Scroll::ToTop;
    std::string destination_;
    NoteFields notes_;
};

class WatchesWindow {
public:
    void draw(Session& session);

private:
    struct Watch {
        debug::WatchValue shown;
        bool changed = false;
    };

    void evaluate(Session& session);

    std::map<std::string, Watch> watches_;  // by expression
    u64 revision_ = 0;
    std::string typed_;
};

class SearchWindow {
public:
    void draw(Session& session);

private:
    void draw_candidates(Session& session);

    std::string typed_;
    u16 selected_ = 0;
    NoteFields notes_;
};

class BreakpointsWindow {
public:
    void draw(Session& session);

private:
    void draw_row(Session& session, const debug::Breakpoint& breakpoint);

    int kind_ = 0;
    std::string typed_, condition_, ignore_, actions_;
};

class TilesWindow {
public:
    void draw(Session& session, Textures& textures);

private:
    ArtSheet sheet_;
};

class SpritesWindow {
public:
    void draw(Session& session, Textures& textures);

private:
    ArtSheet sheet_;
};

class PromptWindow {
public:
    void draw(Session& session);

private:
    void submit(Session& session);
    void recall(ImGuiInputTextCallbackData& field);

    std::array<char, debug::kLongestCommand + 2>
        typed_{};  // so that a line that is too long is refused, not cut
    std::string draft_, repeated_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;  // how far back in the history
    u64 lines_seen_ = 0;
};

}  // namespace waka::gui::debugger

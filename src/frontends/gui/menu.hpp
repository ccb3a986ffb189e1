#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cabinet/cabinet.hpp"
#include "cabinet/library/folder_listing.hpp"

namespace waka::gui {

/// One line of a page. What it does is given by the functions that it has.
struct Row {
    enum class Look { Plain, Link, Toggle, Choice, Slider, Buttons };

    struct Button {
        std::string label;
        std::function<void()> press;  // absent if it is disabled
        std::function<void()> clear;
    };

    Look look = Look::Plain;
    std::string label, value, help;
    bool marked = false;  // in use, or off its default
    double level = 0;     // of a toggle or a slider, from 0 to 1

    std::function<void()> press;
    std::function<void(int)> step;  // by -1 or 1
    std::function<void(double)> slide;
    std::vector<Button> buttons;

    /// A tall row has room for a picture, and a second line of text.
    bool tall = false;
    std::shared_ptr<const board::Picture> picture;
    std::string detail;      // a third line
    bool two_lines = false;  // with no picture

    std::function<void()> clear;
};

struct Page {
    std::string title, subtitle;
    std::vector<Row> rows;
};

/// The menu's pages and how one moves through them. MenuView draws it.
class Menu {
public:
    enum class PageId {
        Main,
        Games,
        States,
        Switches,
        Controls,
        Video,
        Sound,
        Options,
        Cheats,
        Lab,
        Lessons,
        Sandbox,
        Maps,
        Browse,
        Recordings,
        Practice,
        Levels,
        Times
    };

    struct Place {
        PageId page = PageId::Main;
        int row = 0;
        int button = 0;
    };

    explicit Menu(cabinet::Cabinet& cabinet) : cabinet_(cabinet) {}

    [[nodiscard]] bool is_open() const { return !open_pages_.empty(); }
    /// On its main page, or during a lesson or a map on the page of those.
    void open();
    void close();
    void enter(PageId page);
    void back();

    /// While it is open, every press and release comes here. False for a press that is not the menu's.
    bool press(cabinet::Control control);
    void release(cabinet::Control control);

    /// One frame's time has passed: a held direction repeats, and another game gets its picture.
    void tick();

    /// The open page, as things stand now.
    [[nodiscard]] Page page();
    [[nodiscard]] Place& place() { return open_pages_.back(); }
    [[nodiscard]] bool on_main_page() const { return open_pages_.size() == 1; }

    /// What it asks while it waits for a control to bind, or nothing.
    [[nodiscard]] std::string prompt() const;
    void cancel_prompt() { capture_.reset(); }

private:
    enum class Move { Up, Down, Left, Right, Accept, Back, Clear, PageUp, PageDown };

    struct Capture {
        cabinet::Action action;
        bool wants_key;
        int frames_left;
        std::optional<cabinet::Control> modifier;  // bound by itself only if it is released alone
    };

    struct Repeat {
        cabinet::Control control;
        Move move;
        int frames_left;
    };

    [[nodiscard]] std::optional<Move> move_for(cabinet::Control control) const;
    void make(Move move);
    void start_capture(cabinet::Action action, bool wants_key);
    void capture(cabinet::Control control);
    void bind(cabinet::Control control);

    // In menu_pages.cpp.
    Row link_row(std::string label, PageId page, std::string value, std::string help);
    Row command_row(std::string label, cabinet::Action action, std::string help);
    Page main_page();
    Page states_page();
    Page switches_page();
    Page controls_page();
    Page video_page();
    Page sound_page();
    Page options_page();
    Page cheats_page();

    // In library_pages.cpp.
    void list_games();
    void paint_next_portrait();
    void browse(const Path& folder);
    Page games_page();
    Page browse_page();
    Page recordings_page();
    Row position_row(const cabinet::Readout::Position& position);

    // In practice_pages.cpp.
    Page practice_page();
    Page levels_page();
    Page times_page();

    // In lab_pages.cpp.
    Page lab_page();
    Page lessons_page();
    Page sandbox_page();
    Page maps_page();

    cabinet::Cabinet& cabinet_;
    std::vector<Place> open_pages_;
    std::optional<Capture> capture_;
    std::optional<Repeat> repeat_;
    std::vector<cabinet::ListedGame> games_;
    /// By a game's ROMs and name. Null for one that cannot be loaded.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const board::Picture>> portraits_;
    Path folder_;
    cabinet::FolderListing listing_;
    std::vector<cabinet::ListedRecording> recordings_;
    cabinet::PracticeSetup setup_;
    std::vector<cabinet::SlotSummary> slots_;
    ghosts::Ghost mapped_ghost_ = ghosts::Ghost::Blinky;
};

}  // namespace waka::gui

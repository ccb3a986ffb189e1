#pragma once

#include "frontends/dap/editor.hpp"

namespace waka::dap {

/// The editor's breakpoints. They outlive any one build, and are set in the engine as far as it allows.
class BreakpointList {
public:
    enum class Kind : u8 { Line, Function, Instruction, Data };

    explicit BreakpointList(Editor& editor) : editor_(editor) {}

    /// Each answers the request of that kind. Before the launch there is no engine.
    Json replace(Kind kind, const Arguments& arguments, debug::Engine* engine);
    Json replace_events(const Arguments& arguments, debug::Engine* engine);

    /// For a new engine, or for new symbols. It tells the editor what has moved.
    void bind(debug::Engine& engine);
    /// Takes them out of it, so that their counts start afresh.
    void unbind(debug::Engine& engine);

    struct Found {
        Kind kind;
        int id;
        u32 line;
    };
    /// By the engine's number for it.
    [[nodiscard]] std::optional<Found> find(int number) const;

    /// What `initialize` offers as exceptions.
    static Json event_filters();

private:
    struct Wish {
        Kind kind;
        std::string place;  // a file, a function, or what `watch` would take
        i64 position = 0;   // a line or an address
        std::string access, condition, hit_condition, log_message;

        bool operator==(const Wish&) const = default;
    };

    struct Entry {
        Wish wish;
        int id;
        std::vector<int> numbers;  // the engine's
        u32 line = 0;
        Json state;  // as the editor was last told
    };

    Wish read_wish(Kind kind, const Arguments& each, const std::string& file);
    void bind(Entry& entry, debug::Engine* engine);
    static debug::Breakpoint locate(Entry& entry, debug::Engine& engine);

    Editor& editor_;
    std::vector<Entry> entries_;
    std::optional<debug::Catches> catches_;
    int last_id_ = 0;
};

/// In an editor the names of C's variables stand for their values.
std::string as_the_editor_means(std::string_view expression, const expr::Symbols& symbols);

/// Lets the engine find the sources where the editor has them.
void note_source(const Path& path, debug::Engine& engine);

}  // namespace waka::dap

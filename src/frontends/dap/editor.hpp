#pragma once

#include <functional>
#include <map>

#include "debug/engine.hpp"
#include "frontends/dap/arguments.hpp"

namespace waka::dap {

/// The board has one CPU.
constexpr int kThread = 1;

/// The other end of the conversation, and how it counts lines and names files.
class Editor {
public:
    using Send = std::function<void(std::string_view)>;

    explicit Editor(Send send) : send_(std::move(send)) {}

    /// From the arguments of `initialize`.
    void learn(const Arguments& arguments);

    void reply(i64 request, std::string_view command, Json body);
    void refuse(i64 request, std::string_view command, std::string_view error);

    /// Events wait for `flush`, since an editor wants the reply to a request before what came of it.
    void event(std::string_view name, Json body = Json::object());
    void print(std::string_view category, std::string_view text);
    void flush();

    /// Says that the values which it shows are out of date.
    void invalidate();

    [[nodiscard]] i64 line_out(u32 line) const { return i64{line} - 1 + first_line_; }
    [[nodiscard]] u32 line_in(const Arguments& arguments, const char* key) const;
    [[nodiscard]] int first_column() const { return first_column_; }

    /// The file of a request's `source`. It is remembered, so that the editor gets its own spelling back.
    Path path_in(const Arguments& arguments);

    /// Null if the file is nowhere to be found.
    Json source_out(debug::Engine& engine, const std::string& file) const;

private:
    void send(Json message);

    Send send_;
    i64 sequence_ = 0;
    std::vector<Json> events_;
    int first_line_ = 1, first_column_ = 1;
    bool takes_invalidated_ = false;
    std::map<Path, std::string> spellings_;  // by real path
};

}  // namespace waka::dap

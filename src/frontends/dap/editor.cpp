#include "frontends/dap/editor.hpp"

#include <utility>

#include "base/error.hpp"
#include "frontends/dap/framing.hpp"

namespace waka::dap {

void Editor::learn(const Arguments& arguments) {
    if (arguments.text("pathFormat", "path") != "path")
        throw UserError("initialize", "waka takes paths, and no URIs", "Give \"path\" as the pathFormat.");
    first_line_ = arguments.flag("linesStartAt1", true) ? 1 : 0;
    first_column_ = arguments.flag("columnsStartAt1", true) ? 1 : 0;
    takes_invalidated_ = arguments.flag("supportsInvalidatedEvent", false);
}

void Editor::send(Json message) {
    message["seq"] = ++sequence_;
    send_(with_header(message.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

void Editor::reply(i64 request, std::string_view command, Json body) {
    Json response{{"type", "response"}, {"request_seq", request}, {"command", command}, {"success", true}};
    if (!body.is_null()) response["body"] = std::move(body);
    send(std::move(response));
}

void Editor::refuse(i64 request, std::string_view command, std::string_view error) {
    const bool starts = command == "launch" || command == "restart";
    send({{"type", "response"},
          {"request_seq", request},
          {"command", command},
          {"success", false},
          {"message", error},
          {"body", {{"error", {{"id", 1}, {"format", error}, {"showUser", starts}}}}}});
}

void Editor::event(std::string_view name, Json body) {
    events_.push_back({{"type", "event"}, {"event", name}, {"body", std::move(body)}});
}

void Editor::print(std::string_view category, std::string_view text) {
    if (!text.empty())
        event("output",
              {{"category", category}, {"output", std::string(text) + (text.ends_with('\n') ? "" : "\n")}});
}

void Editor::flush() {
    for (Json& each : std::exchange(events_, {})) send(std::move(each));
}

void Editor::invalidate() {
    if (takes_invalidated_) event("invalidated", {{"areas", {"stacks", "variables"}}});
}

u32 Editor::line_in(const Arguments& arguments, const char* key) const {
    return static_cast<u32>(arguments.number(key, first_line_, INT32_MAX) + 1 - first_line_);
}

Path Editor::path_in(const Arguments& arguments) {
    const Arguments source = arguments.object("source");
    const std::string path = source.text(source.has("path") || !source.has("name") ? "path" : "name");
    if (Path(path).is_absolute() && spellings_.size() < kLongestList) spellings_[real_path(path)] = path;
    return path;
}

Json Editor::source_out(debug::Engine& engine, const std::string& file) const {
    const Path found = engine.source_files().path_of(file);
    if (found.empty()) return nullptr;
    const Path path = real_path(found);
    const auto spelling = spellings_.find(path);
    return {{"name", path.filename().string()},
            {"path", spelling != spellings_.end() ? spelling->second : path.string()}};
}

}  // namespace waka::dap

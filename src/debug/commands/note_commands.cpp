#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/commands/values.hpp"
#include "host/folders.hpp"
#include "host/text.hpp"

namespace waka::debug::handlers {
namespace {

/// The first note says where they go.
Reply change_note(Engine& engine, const std::function<void(Notes&)>& edit) {
    const bool is_first = engine.notes().labels.empty() && engine.notes().comments.empty();
    const std::vector<BreakpointChange> changes = engine.change_notes(edit);
    Reply reply{describe_changes(changes, engine.symbols())};
    if (const Path& file = engine.notebook().file(); is_first && !file.empty())
        reply.text += fmt::format("Notes are kept in {}.\n", short_name_of(file));
    return reply;
}

}  // namespace

Reply label(Engine& engine, Arguments& arguments) {
    const u16 address = arguments.address_word();
    const std::string name(arguments.word("a name"));
    arguments.expect_end();
    if (name == "-") return change_note(engine, [&](Notes& notes) { notes.labels.erase(address); });
    if (const std::string objection = objection_to_label(name); !objection.empty())
        arguments.refuse(objection, "Choose another name.");
    return change_note(engine, [&](Notes& notes) { notes.set_label(address, name); });
}

Reply comment(Engine& engine, Arguments& arguments) {
    const u16 address = arguments.address_word();
    std::string_view text = arguments.rest("its text");
    if (text.size() > 2 && text.starts_with('"') && text.find('"', 1) == text.size() - 1)
        text = text.substr(1, text.size() - 2);
    const std::string line = fmt::to_string(fmt::join(split_words(text), " "));
    if (line == "-" || line.empty())
        return change_note(engine, [&](Notes& notes) { notes.comments.erase(address); });
    return change_note(engine, [&](Notes& notes) { notes.comments[address] = printable(line); });
}

Reply list_notes(Engine& engine, Arguments& arguments) {
    const Path copy = arguments.at_end() ? Path() : arguments.file();
    arguments.expect_end();
    const std::string text = format_notes(engine.notes());
    if (!copy.empty()) {
        if (std::error_code error;
            std::filesystem::exists(copy, error) && clean_text(read_file(copy, kMaxNotesSize)) != text)
            throw UserError(copy.string(), "exists, and holds something else",
                            "Choose another name. `import` takes in its labels and comments.");
        write_file(copy, text, FileKind::Notes);
        return {fmt::format("Wrote {}.\n", copy.string())};
    }
    const Path& file = engine.notebook().file();
    return {file.empty() ? text : fmt::format("{}:\n{}", short_name_of(file), text)};
}

Reply take_notes(Engine& engine, Arguments& arguments) {
    const Path file = arguments.file();
    arguments.expect_end();
    const Notes more = parse_notes(clean_text(read_file(file, kMaxNotesSize)), file.string());
    return change_note(engine, [&](Notes& notes) {
        std::set<std::string_view> names;
        for (const auto& [address, name] : more.labels) names.insert(name);
        std::erase_if(notes.labels, [&](const auto& old) { return names.contains(old.second); });
        for (const auto& [address, name] : more.labels) notes.labels[address] = name;
        for (const auto& [address, text] : more.comments) notes.comments[address] = text;
    });
}

Reply display(Engine& engine, Arguments& arguments) {
    if (!arguments.at_end()) {
        const std::string text(arguments.expression().text());
        arguments.expect_end();
        if (engine.watches.size() == kMostWatches)
            arguments.refuse(fmt::format("there are {} already", kMostWatches), "`undisplay` one first.");
        if (std::ranges::count(engine.watches, text) == 0) engine.watches.push_back(text);
        if (engine.has_watch_pane()) return {};
    }
    return {describe_watches(engine)};
}

Reply undisplay(Engine& engine, Arguments& arguments) {
    if (arguments.at_end() || engine.watches.empty()) {
        engine.watches.clear();
        return {};
    }
    const i64 number = arguments.value("its number", 1, std::ssize(engine.watches));
    arguments.expect_end();
    engine.watches.erase(engine.watches.begin() + number - 1);
    return {};
}

}  // namespace waka::debug::handlers

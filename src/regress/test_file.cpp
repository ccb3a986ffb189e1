#include "regress/test_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/toml_guard.hpp"
#include "regress/checks/kinds.hpp"
#include "replay/script.hpp"
#include "replay/start_level.hpp"

namespace waka::regress {
namespace {

constexpr auto kTestKeys = std::to_array<std::string_view>({"version",
                                                            "name",
                                                            "roms",
                                                            "set",
                                                            "timing",
                                                            "dsw",
                                                            "dips",
                                                            "patches",
                                                            "input",
                                                            "state",
                                                            "symbols",
                                                            "frames",
                                                            "watchdog_resets",
                                                            "must_boot",
                                                            "expect",
                                                            "call",
                                                            "cheats",
                                                            "cheat",
                                                            "changed_program",
                                                            "level"});
constexpr auto kFrameKeys = std::to_array<std::string_view>({"frame", "from", "to"});
constexpr auto kCallKeys = std::to_array<std::string_view>({"routine", "given", "that", "max_cycles"});
constexpr std::string_view kStackFloorKey = "stack_floor", kAtKey = "at";

bool is_among(std::string_view key, std::span<const std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

std::size_t line_of(const toml::node& node) { return node.source().begin.line; }

/// One key of a table, read with errors that say where it is.
struct Entry {
    const TestFile& test;
    std::string_view key;
    const toml::node& node;

    [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const {
        throw UserError(test.place(line_of(node)), fmt::format("{} {}", quote(key), cause), remedy);
    }

    [[nodiscard]] std::string text() const {
        const std::optional<std::string> value = node.value_exact<std::string>();
        if (!value) refuse("must be text", fmt::format("Put it in quotes: {} = \"...\"", key));
        if (trim(*value).empty()) refuse("is empty", "Give it a value, or leave it out.");
        if (value->find('\0') != std::string::npos) refuse("holds a null character", "Take it out.");
        return *value;
    }

    /// One text, or a list of them.
    [[nodiscard]] std::vector<std::string> texts() const {
        if (!node.is_array()) return {text()};
        std::vector<std::string> all;
        for (const toml::node& item : *node.as_array()) all.push_back(Entry{test, key, item}.text());
        return all;
    }

    /// In quotes, it is written as a flag's number would be.
    [[nodiscard]] u64 number(u64 least, u64 most) const {
        const std::optional<u64> value = node.is_integer()  ? static_cast<u64>(node.as_integer()->get())
                                         : node.is_string() ? parse_number(node.as_string()->get())
                                                            : std::nullopt;
        if (!value || *value < least || *value > most) {
            refuse(fmt::format("must be a whole number from {} to {}", least, most),
                   "Write it in decimal, or in hex after 0x.");
        }
        return *value;
    }

    /// A number, or an expression in quotes.
    [[nodiscard]] std::string address() const {
        return node.is_string() ? text() : fmt::format("{:#x}", number(0, 0xffff));
    }

    [[nodiscard]] bool flag() const {
        if (!node.is_boolean()) refuse("must be true or false", "Write it in lower case, with no quotes.");
        return node.as_boolean()->get();
    }
};

std::vector<std::string_view> kind_keys() {
    std::vector<std::string_view> keys;
    for (const Kind& kind : all_kinds()) keys.push_back(kind.key);
    return keys;
}

[[noreturn]] void refuse_key(const Entry& entry, std::string_view table,
                             std::span<const std::string_view> keys) {
    entry.refuse(fmt::format("is not a key of {}", table),
                 fmt::format("{}The keys are: {}.", did_you_mean(entry.key, keys), fmt::join(keys, ", ")));
}

void read_expectation_key(const Entry& entry, Expectation& expectation) {
    if (is_among(entry.key, kFrameKeys)) {
        const u64 frame = entry.number(0, replay::kMaxFrames);
        if (entry.key != "to") expectation.from = frame;
        if (entry.key != "from") expectation.to = frame;
        if (entry.key != "to") expectation.from_line = line_of(entry.node);
        if (entry.key != "from") expectation.to_line = line_of(entry.node);
        return;
    }
    if (entry.key == kStackFloorKey) {
        expectation.stack_floor = entry.address();
        expectation.stack_floor_line = line_of(entry.node);
        return;
    }
    if (entry.key == kAtKey) {
        expectation.at = entry.address();
        expectation.at_line = line_of(entry.node);
        return;
    }

    const Kind* kind = find_kind(entry.key);
    if (kind == nullptr) {
        if (is_among(entry.key, kTestKeys)) {
            entry.refuse("is not a key of [[expect]]", "Move it above the first [[expect]].");
        }
        std::vector<std::string_view> keys = kind_keys();
        keys.insert(keys.end(), kFrameKeys.begin(), kFrameKeys.end());
        keys.insert(keys.end(), {kStackFloorKey, kAtKey});
        refuse_key(entry, "[[expect]]", keys);
    }
    if (!expectation.kind.empty()) {
        entry.refuse(fmt::format("shares an [[expect]] with `{}`", expectation.kind),
                     "Give each expectation an [[expect]] line of its own.");
    }
    expectation.kind = entry.key;
    expectation.line = line_of(entry.node);
    switch (kind->takes) {
        case Kind::Takes::Text: expectation.value = entry.text(); break;
        case Kind::Takes::Flag: expectation.value = entry.flag() ? "true" : "false"; break;
        case Kind::Takes::Words: expectation.value = fmt::to_string(fmt::join(entry.texts(), " ")); break;
    }
    if (kind->validate != nullptr) kind->validate(expectation.value, entry.test.place(expectation.line));
}

void check_frame_keys(const Entry& kind, const toml::table& table, const Expectation& expectation) {
    const bool has_range = table.contains("from") || table.contains("to");
    if (!expectation.at.empty()) {
        if (find_kind(kind.key)->make != make_expression_check)
            kind.refuse("cannot be checked `at` an instruction", "Use `that` there, or leave `at` out.");
        if (has_range && table.contains("frame"))
            kind.refuse("has `frame` and a range", "Give one of the two.");
    } else if (find_kind(kind.key)->covers == Kind::Covers::OneFrame) {
        if (has_range) kind.refuse("is about one frame", "Give it `frame`, without `from` and `to`.");
        if (!table.contains("frame")) kind.refuse("needs a frame", "Add `frame = N` to its [[expect]].");
    } else if (table.contains("frame")) {
        kind.refuse("is about a run of frames", "Give it `from` and `to`, without `frame`.");
    }
    if (expectation.from && expectation.to && *expectation.from > *expectation.to)
        kind.refuse("has a `from` that is after its `to`", "Swap them.");
}

Expectation read_expectation(const Entry& entry) {
    const toml::table* table = entry.node.as_table();
    if (table == nullptr) entry.refuse("must be a table", "Start each expectation with the line [[expect]].");
    Expectation expectation;
    for (const auto& [key, node] : *table) read_expectation_key({entry.test, key.str(), node}, expectation);
    if (expectation.kind.empty()) {
        entry.refuse("does not say what to expect",
                     fmt::format("Add one of: {}.", fmt::join(kind_keys(), ", ")));
    }
    check_frame_keys({entry.test, expectation.kind, *table->get(expectation.kind)}, *table, expectation);
    if (!expectation.stack_floor.empty() &&
        (expectation.kind != "forbid" || !is_among("stack", split_words(expectation.value)))) {
        Entry{entry.test, kStackFloorKey, *table->get(kStackFloorKey)}.refuse(
            "has no effect here", "Put it in an [[expect]] with `forbid = [\"stack\"]`.");
    }
    return expectation;
}

std::vector<RoutineCall::Text> placed_texts(const Entry& entry) {
    if (!entry.node.is_array()) return {{entry.text(), line_of(entry.node)}};
    std::vector<RoutineCall::Text> all;
    for (const toml::node& item : *entry.node.as_array())
        all.push_back({Entry{entry.test, entry.key, item}.text(), line_of(item)});
    return all;
}

RoutineCall read_call(const Entry& entry) {
    const toml::table* table = entry.node.as_table();
    if (table == nullptr) entry.refuse("must be a table", "Start each call with the line [[call]].");
    RoutineCall call;
    for (const auto& [name, node] : *table) {
        const Entry key{entry.test, name.str(), node};
        if (is_among(key.key, kTestKeys))
            key.refuse("is not a key of [[call]]", "Move it above the first [[call]].");
        if (!is_among(key.key, kCallKeys)) refuse_key(key, "[[call]]", kCallKeys);
        if (key.key == "routine") call.routine = {key.address(), line_of(node)};
        if (key.key == "given") call.given = placed_texts(key);
        if (key.key == "that") call.that = placed_texts(key);
        if (key.key == "max_cycles") call.max_cycles = key.number(1, kMaxCallCycles);
    }
    if (call.routine.text.empty()) entry.refuse("names no routine", "Add `routine = \"NAME\"`.");
    return call;
}

template <class Table>
std::vector<Table> read_tables(const Entry& entry, Table (*read)(const Entry&)) {
    if (!entry.node.is_array())
        entry.refuse("must be a list of tables",
                     fmt::format("Write [[{}]], with double brackets.", entry.key));
    std::vector<Table> all;
    for (const toml::node& item : *entry.node.as_array()) all.push_back(read({entry.test, entry.key, item}));
    return all;
}

void read_test_key(const Entry& entry, TestFile& test) {
    const std::string_view key = entry.key;
    if (is_among(key, kFrameKeys) || key == kStackFloorKey || key == kAtKey || find_kind(key) != nullptr) {
        entry.refuse("is not a key of a test",
                     did_you_mean(key, std::to_array<std::string_view>({"frames"})) +
                         "As it is, it belongs below an [[expect]] line.");
    }
    if (!is_among(key, kTestKeys)) refuse_key(entry, "a test", kTestKeys);
    if (key == "name") test.name = entry.text();
    if (key == "roms") test.roms = entry.text();
    if (key == "set") test.set = entry.text();
    if (key == "timing") test.timing = replay::parse_timing(entry.text(), test.place(line_of(entry.node)));
    if (key == "dsw") test.dsw = static_cast<board::Switches>(entry.number(0, 0xffff));
    if (key == "dips") test.dips = entry.texts();
    if (key == "patches") test.patches = entry.texts();
    if (key == "input") test.input = entry.text();
    if (key == "state") test.state = entry.text();
    if (key == "symbols") test.symbols = entry.texts();
    if (key == "frames") test.frames = entry.number(1, replay::kMaxFrames);
    if (key == "watchdog_resets") test.watchdog_resets = entry.number(0, replay::kMaxFrames);
    if (key == "must_boot") test.must_boot = entry.flag();
    if (key == "expect") test.expectations = read_tables(entry, read_expectation);
    if (key == "call") test.calls = read_tables(entry, read_call);
    if (key == "cheats") test.cheats = entry.texts();
    if (key == "cheat") test.cheat = entry.texts();
    if (key == "level") test.level = static_cast<int>(entry.number(1, replay::kLastLevel));
    if (key == "changed_program") test.changed_program = entry.flag();
}

toml::table parse_document(std::string_view text, const TestFile& test) {
    refuse_unsafe_toml(text, test.path.string());
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw UserError(test.place(error.source().begin.line), error.description(),
                        "A test file is TOML: `key = \"text\"` or `key = 123` on each line.");
    }
}

}  // namespace

Path TestFile::resolve(const std::string& written) const {
    if (written.empty()) return {};
    const Path joined = path.parent_path() / written;
    // Elsewhere these would be taken for stdin, a flag or the built-in game.
    return joined.string().starts_with('-') || joined == "builtin" ? "." / joined : joined;
}

std::string TestFile::place(std::size_t line) const {
    return line == 0 ? path.string() : place_of(path.string(), line);
}

TestFile parse_test_file(std::string_view text, const Path& path) {
    TestFile test{.path = path, .name = path.stem().string()};
    const toml::table document = parse_document(text, test);
    if (const toml::node* version = document.get("version");
        version != nullptr && version->value_exact<i64>() != kTestFileVersion) {
        Entry{test, "version", *version}.refuse(
            fmt::format("is not {}, which this waka reads", kTestFileVersion),
            "Use the newer waka that the test was written for.");
    }
    for (const auto& [key, node] : document) read_test_key({test, key.str(), node}, test);
    if (test.expectations.empty() && test.calls.empty()) {
        throw UserError(path.string(), "expects nothing", "Add an [[expect]], such as `always = \"EXPR\"`.");
    }
    return test;
}

TestFile read_test_file(const Path& path) {
    return parse_test_file(read_text_file(path, kMaxTestFileSize), path);
}

}  // namespace waka::regress

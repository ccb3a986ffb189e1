#include "search/resume_file.hpp"

#include <fmt/format.h>

#include "base/crc32.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"
#include "replay/script.hpp"

namespace waka::search {
namespace {

constexpr std::string_view kResumeTag = "waka-search", kResumeVersion = "1";
constexpr std::string_view kStartAfresh = "Delete the file, or name another, to start afresh.";

/// Far enough from overflow that the search can add to it.
constexpr u64 kLargestNumber = u64{1} << 61;

/// One list serves reading and writing.
void visit_fields(auto& saved, auto& field) {
    auto& progress = saved.progress;
    field("problem", saved.problem);
    field("runs", progress.runs);
    field("frames", progress.frames_run);
    field("milliseconds", progress.milliseconds);
    field("furthest", progress.furthest);
    field("explored", progress.explored);
    field("care", progress.care);
    field("mazes", progress.mazes);
    field("cleared", progress.cleared);
    field("cleared-value", progress.cleared_value);
    field("milestones", progress.milestones);
    field("last-gain", progress.last_gain);
    field("par", progress.par.yield);
    field("par-lead", progress.par.lead);
    field("tries", progress.tries);
    field("stale-tries", progress.stale_tries);
    field("candidate", progress.candidate);
    field("candidate-gain", progress.candidate_gain);
    field("record", progress.record);
    field("record-value", progress.record_value);
    field("reserve", progress.reserve);
    field("found", progress.found);
    field("found-by-walking", progress.found_by_walking);
}

struct FieldWriter {
    void operator()(std::string_view key, auto number) { text += fmt::format("{} {}\n", key, number); }

    void operator()(std::string_view key, const Route& route) {
        text += fmt::format("{} {}", key, route.end);
        for (const Move& move : route.moves) text += fmt::format(" {}:{}", move.frame, move.buttons);
        text += '\n';
    }

    std::string text;
};

class FieldReader {
public:
    FieldReader(std::string_view text, std::string_view name) : rest_(text), name_(name) { next_line(); }

    void operator()(std::string_view key, u64& number) { number = number_in(value_of(key), kLargestNumber); }
    void operator()(std::string_view key, u32& number) {
        number = static_cast<u32>(number_in(value_of(key), UINT32_MAX));
    }

    void operator()(std::string_view key, i64& number) {
        const std::string_view word = value_of(key);
        const bool is_negative = word.starts_with('-');
        number = static_cast<i64>(number_in(word.substr(is_negative ? 1 : 0), kLargestNumber));
        if (is_negative) number = -number;
    }

    void operator()(std::string_view key, Route& route) {
        const std::vector<std::string_view> words = split(value_of(key), ' ');
        route.end = number_in(words.front(), replay::kMaxFrames);
        for (const std::string_view word : std::span(words).subspan(1)) {
            const std::size_t colon = word.find(':');
            if (colon == std::string_view::npos) fail(fmt::format("{} is not a move", quote(word)));
            const u64 frame = number_in(word.substr(0, colon), replay::kMaxFrames);
            if (frame >= route.end || (!route.moves.empty() && frame <= route.moves.back().frame))
                fail(fmt::format("the move at frame {} is out of order", frame));
            const u64 buttons = number_in(word.substr(colon + 1), std::numeric_limits<board::Buttons>::max());
            route.moves.push_back({frame, static_cast<board::Buttons>(buttons)});
        }
    }

    void expect_end() {
        if (!rest_.empty()) fail("more follows the last field");
    }

private:
    std::string_view next_line() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
        ++line_number_;
        return line;
    }

    std::string_view value_of(std::string_view key) {
        const std::string_view line = next_line();
        if (!line.starts_with(fmt::format("{} ", key))) fail(fmt::format("`{}` is missing", key));
        return line.substr(key.size() + 1);
    }

    [[nodiscard]] u64 number_in(std::string_view word, u64 most) const {
        const std::optional<u64> number = parse_digits(word, 10);
        if (!number || *number > most) fail(fmt::format("{} is not a number up to {}", quote(word), most));
        return *number;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw UserError(place_of(name_, line_number_), cause, kStartAfresh);
    }

    std::string_view rest_, name_;
    std::size_t line_number_ = 0;
};

void check_version(std::string_view text, std::string_view name) {
    const std::vector<std::string_view> words = split_words(text.substr(0, text.find('\n')));
    if (words.size() != 2 || words[0] != kResumeTag) {
        throw UserError(name, "is not a saved search",
                        "Give --resume a new name, or a file that it wrote. A recording goes to --input.");
    }
    if (words[1] != kResumeVersion) {
        throw UserError(name, fmt::format("is a saved search of version {}", quote(words[1])),
                        "Go on with the newer waka that wrote it.");
    }
}

}  // namespace

std::string with_checksum(std::string text) {
    text += fmt::format("crc {:08x}\n", crc32_of(bytes_of(text)));
    return text;
}

std::string format_saved_search(const SavedSearch& saved) {
    FieldWriter writer{fmt::format("{} {}\n", kResumeTag, kResumeVersion)};
    visit_fields(saved, writer);
    return with_checksum(std::move(writer.text));
}

SavedSearch parse_saved_search(std::string_view text, std::string_view name) {
    check_version(text, name);
    const std::string_view fields = text.substr(0, text.rfind("crc "));
    if (with_checksum(std::string(fields)) != text)
        throw UserError(name, "is cut short or has been changed: its checksum is wrong", kStartAfresh);
    SavedSearch saved;
    FieldReader reader(fields, name);
    visit_fields(saved, reader);
    reader.expect_end();
    return saved;
}

Progress read_progress(const Path& path, u32 problem) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return {};
    const std::string text = clean_text(read_file(path, kMaxResumeFileSize));
    if (text.empty()) return {};
    SavedSearch saved = parse_saved_search(text, path.string());
    if (saved.problem != problem) {
        throw UserError(path.string(),
                        "is from a search with another game, start, expression or style of play",
                        "Repeat the command that began it; only --seconds, --jobs, --seed, --shard and the "
                        "outputs may change. Or name another file to start afresh.");
    }
    return std::move(saved.progress);
}

void write_progress(const Path& path, u32 problem, const Progress& progress) {
    const std::string text = format_saved_search({problem, progress});
    if (text.size() > kMaxResumeFileSize) {
        throw UserError(path.string(), fmt::format("would be over {} MiB", kMaxResumeFileSize / kMiB),
                        "Search for a nearer goal, and go on from its recording with --input.");
    }
    write_file(path, text);
}

}  // namespace waka::search

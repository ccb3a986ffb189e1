#include "host/file_kind.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "base/text.hpp"
#include "board/inputs.hpp"
#include "board/ram_dump.hpp"
#include "host/text.hpp"

namespace waka {
namespace {

bool is_one_of(std::string_view word, std::string_view list) {
    const auto words = split_words(list);
    return std::ranges::find(words, word) != words.end();
}

bool is_binary(ByteView bytes) {
    return std::ranges::any_of(bytes, [](u8 c) { return c < '\t' || (c > '\r' && c < 0x1a) || c >= 0xf8; });
}

bool is_checksum(std::string_view word) { return word.size() == 8 && parse_digits(word, 16); }

std::optional<FileKind> kind_by_signature(std::string_view start) {
    if (start.starts_with("WAKASTAT") || start.starts_with("WAKACORE")) return FileKind::State;
    if (start.starts_with("PK\3\4") || start.starts_with("7z\xbc\xaf")) return FileKind::Archive;
    if (start.starts_with("BPS1") || (start.starts_with("PATCH") && is_binary(bytes_of(start))))
        return FileKind::Patch;
    if (start.starts_with("# waka notes")) return FileKind::Notes;
    if (start.starts_with("waka-high-score")) return FileKind::Score;
    if (start.starts_with("\x89PNG")) return FileKind::Picture;
    if (start.starts_with("RIFF")) return FileKind::Sound;
    const bool is_mp4 = start.size() > 8 && start.substr(4, 4) == "ftyp";
    if (is_mp4 || start.starts_with("GIF8") || start.starts_with("\x1a\x45\xdf\xa3")) return FileKind::Video;
    return std::nullopt;
}

/// By the first line that is no comment.
std::optional<FileKind> kind_by_text(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        const auto words = split_words(line.substr(0, line.find('#')));
        if (line.starts_with("#: ")) return FileKind::Script;
        if (words.empty()) continue;
        if (words[0].starts_with('<') || words[0].starts_with('{'))
            return text.find("<misterromdescription") == std::string::npos ? FileKind::Other : FileKind::Rom;
        if (words[0].starts_with(':') && parse_digits(words[0].substr(1, 10), 16)) return FileKind::Rom;
        if (words.size() < 2 || !parse_digits(words[0], 10)) break;
        if (words.size() == 3 && is_checksum(words[1]) && is_checksum(words[2])) return FileKind::Trace;
        const std::string action = lower_case(words[1]);
        if (is_one_of(action, "- poke reset dsw place still remove phase freeze thaw rom cheat") ||
            std::ranges::find(board::kButtonNames, action) != board::kButtonNames.end()) {
            return FileKind::Script;
        }
        break;
    }
    const bool expects = text.find("\n[[expect]]") != std::string::npos;
    return expects ? std::optional(FileKind::Test) : std::nullopt;
}

std::optional<FileKind> kind_by_ending(std::string_view ending) {
    if (ending == ".toml") return FileKind::Test;
    if (ending == ".input") return FileKind::Script;
    if (ending == ".notes") return FileKind::Notes;
    if (ending == ".state") return FileKind::State;
    if (ending == ".png") return FileKind::Picture;
    if (ending == ".wav") return FileKind::Sound;
    if (is_one_of(ending, ".gif .mp4 .webm")) return FileKind::Video;
    if (ending == ".trace") return FileKind::Trace;
    if (is_one_of(ending, ".zip .7z")) return FileKind::Archive;
    if (is_one_of(ending, ".sym .noi .cdb .sld")) return FileKind::Symbols;
    return std::nullopt;
}

/// Anything that a run can make again is only kept from other outputs where its name says what it is.
bool is_made_by_runs(FileKind kind) {
    return kind == FileKind::Picture || kind == FileKind::Sound || kind == FileKind::Video ||
           kind == FileKind::Trace;
}

bool could_be_rom(std::string_view ending, u64 size) {
    const bool is_socket = ending.size() == 3 && parse_digits(ending.substr(1, 1), 10);
    return is_socket || is_one_of(ending, ".bin .rom") ||
           (size >= 32 && size <= 64 * kKiB && std::has_single_bit(size));
}

}  // namespace

FileKind kind_of(const std::filesystem::path& name, ByteView start, u64 size) {
    if (size == 0) return FileKind::Other;
    const std::string ending = lower_case(name.extension().string());
    const std::optional<FileKind> named = kind_by_ending(ending);
    std::optional<FileKind> held = kind_by_signature(text_of(start));
    if (!held && is_binary(start) && size % sizeof(board::RamDump) == 0) return FileKind::Other;
    if (!held) held = kind_by_text(clean_text(start));

    if (held) return is_made_by_runs(*held) && held != named ? FileKind::Other : *held;
    if (named) return is_made_by_runs(*named) ? FileKind::Other : *named;
    return is_binary(start) && could_be_rom(ending, size) ? FileKind::Rom : FileKind::Other;
}

std::string_view describe(FileKind kind) {
    switch (kind) {
        case FileKind::Test: return "a test or other TOML file";
        case FileKind::Archive: return "an archive";
        case FileKind::Rom: return "a ROM";
        case FileKind::Patch: return "a patch";
        case FileKind::Symbols: return "a symbol file";
        case FileKind::Script: return "an input script or recording";
        case FileKind::State: return "a state";
        case FileKind::Picture: return "a picture";
        case FileKind::Sound: return "a WAV file";
        case FileKind::Video: return "a video";
        case FileKind::Trace: return "a trace of frames";
        case FileKind::Notes: return "a file of notes";
        case FileKind::Score: return "a high score";
        default: return "an input";
    }
}

}  // namespace waka

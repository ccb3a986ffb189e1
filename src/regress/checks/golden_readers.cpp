#include "regress/checks/golden_readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/little_endian.hpp"
#include "base/text.hpp"

namespace waka::regress {
namespace {

constexpr std::string_view kRemakeGolden = "Restore the file, or make it again with `waka test --update`.";

}  // namespace

std::optional<media::FrameTrace> parse_trace_line(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() != 3 || words[1].size() != 8 || words[2].size() != 8) return std::nullopt;
    const auto frame = parse_digits(words[0], 10);
    const auto ram = parse_digits(words[1], 16), picture = parse_digits(words[2], 16);
    if (!frame || !ram || !picture) return std::nullopt;
    return media::FrameTrace{*frame, static_cast<u32>(*ram), static_cast<u32>(*picture)};
}

TraceReader::TraceReader(std::streambuf& bytes, std::string name)
    : lines_(bytes, 4 * kMaxTraceLineLength), name_(std::move(name)) {}  // up to 4 bytes a character

std::optional<media::FrameTrace> TraceReader::next() {
    while (std::optional<std::string> text = lines_.next()) {
        ++line_number_;
        // A trace is ASCII, so what else an editor slips in means nothing.
        std::erase_if(*text, [](u8 c) { return c == 0 || c == 0x1a || c >= 0x80; });
        if (text->size() > kMaxTraceLineLength) {
            throw UserError(place(), fmt::format("is over {} characters long", kMaxTraceLineLength),
                            kRemakeGolden);
        }
        const std::string_view line = trim(*text);
        if (line.empty() || line.starts_with('#')) continue;
        if (const auto trace = parse_trace_line(line)) return trace;
        throw UserError(place(), quote(line) + " is not a trace line", kRemakeGolden);
    }
    return std::nullopt;
}

std::string TraceReader::place() const { return place_of(name_, line_number_); }

WavReader::WavReader(std::streambuf& bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
    constexpr std::size_t kFormatOffset = 20;
    std::array<u8, 12> start{};
    read(start);
    if (!text_of(start).starts_with("RIFF") || !text_of(start).ends_with("WAVE")) refuse("is not a WAV file");

    std::array<u8, 16> format{};
    for (int chunk = 0; chunk < kMaxWavChunks; ++chunk) {
        std::array<u8, 8> heading{};
        read(heading);
        u64 size = from_little_endian(ByteView(heading).last(4));
        if (text_of(heading).starts_with("data")) {
            const Bytes ours = media::wav_header(0);
            if (!std::equal(format.begin(), format.end(), ours.begin() + kFormatOffset)) {
                refuse("is not mono, 16 bits and 96 kHz");
            }
            data_size_ = size;
            return;
        }
        if (text_of(heading).starts_with("fmt ") && size >= format.size()) {
            read(format);
            size -= format.size();
        }
        if (bytes_.pubseekoff(static_cast<i64>(size + size % 2), std::ios::cur, std::ios::in) < 0) break;
    }
    refuse("has no samples");
}

media::WavFrame WavReader::next_frame() {
    media::WavFrame frame{};
    read(frame);
    return frame;
}

void WavReader::read(std::span<u8> out) {
    if (bytes_.sgetn(reinterpret_cast<char*>(out.data()), std::ssize(out)) != std::ssize(out))
        refuse("is cut short");
}

void WavReader::refuse(std::string_view cause) const { throw UserError(name_, cause, kRemakeGolden); }

}  // namespace waka::regress

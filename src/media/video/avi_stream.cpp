#include "media/video/avi_stream.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/little_endian.hpp"

namespace waka::media {
namespace {

void append_tag(Bytes& out, std::string_view tag) {
    for (const char c : tag) out.push_back(c);
}

/// Two 16-bit fields that follow each other.
constexpr u32 halves(u32 first, u32 second) { return first | second << 16; }

Bytes avi_fields(std::string_view tag, std::initializer_list<u32> fields) {
    Bytes bytes;
    append_tag(bytes, tag);
    for (const u32 field : fields) append_little_endian(bytes, field, 4);
    return bytes;
}

/// Every chunk here has an even size, so none needs padding.
template <class Word>
void append_chunk(Bytes& out, std::string_view tag, std::span<const Word> words) {
    append_tag(out, tag);
    append_little_endian(out, words.size_bytes(), 4);
    const auto* bytes = reinterpret_cast<const u8*>(words.data());
    const auto start = out.insert(out.end(), bytes, bytes + words.size_bytes());
    if constexpr (std::endian::native == std::endian::big) {
        for (auto word = start; word != out.end(); word += sizeof(Word))
            std::reverse(word, word + sizeof(Word));
    }
}

/// A stream of `rate` units in `scale` seconds. `sample_size` is 0 where each chunk is one unit.
void append_stream(Bytes& out, std::string_view type, u32 rate, u32 scale, u32 sample_size, ByteView format) {
    Bytes list = avi_fields("strl", {});
    append_chunk<u8>(list, "strh",
                     avi_fields(type, {0, 0, 0, 0, scale, rate, 0, 0, 0, 0, sample_size, 0, 0}));
    append_chunk(list, "strf", format);
    append_chunk<u8>(out, "LIST", list);
}

}  // namespace

Bytes avi_header(const VideoShape& shape) {
    const u32 width = shape.width, height = shape.height;
    const u32 common = std::gcd(shape.rate.frames, shape.rate.seconds);
    const auto microseconds = static_cast<u32>(u64{1'000'000} * shape.rate.seconds / shape.rate.frames);
    const u32 streams = shape.has_sound ? 2 : 1;

    Bytes list = avi_fields("hdrl", {});
    append_chunk<u8>(list, "avih",
                     avi_fields("", {microseconds, 0, 0, 0, 0, 0, streams, 0, width, height, 0, 0, 0, 0}));
    // BITMAPINFOHEADER: one plane of 32 bits. A negative height puts the top row first.
    append_stream(list, "vids", shape.rate.frames / common, shape.rate.seconds / common, 0,
                  avi_fields("", {40, width, 0 - height, halves(1, 32), 0, 0, 0, 0, 0, 0}));
    if (shape.has_sound) {
        // PCMWAVEFORMAT: one channel, of 2 bytes or 16 bits.
        append_stream(
            list, "auds", board::kSampleRate, 1, 2,
            avi_fields("", {halves(1, 1), board::kSampleRate, 2 * board::kSampleRate, halves(2, 16)}));
    }

    // ffmpeg takes a size of 0 to mean that there is no limit, not even the format's 4 GiB.
    Bytes header = avi_fields("RIFF", {0});
    append_tag(header, "AVI ");
    append_chunk<u8>(header, "LIST", list);
    append_chunk<u8>(header, "LIST", {});
    append_tag(header, "movi");
    return header;
}

void avi_frame(std::span<const u32> pixels, std::span<const i16> samples, Bytes& out) {
    out.clear();
    append_chunk(out, "00db", pixels);
    if (!samples.empty()) append_chunk(out, "01wb", samples);
}

}  // namespace waka::media

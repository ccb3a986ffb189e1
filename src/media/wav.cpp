#include "media/wav.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "base/little_endian.hpp"

namespace waka::media {

Bytes wav_header(u64 frames) {
    Bytes header;
    const auto text = [&](std::string_view tag) {
        for (const char c : tag) header.push_back(c);
    };
    const auto number = [&](u64 value, std::size_t size) { append_little_endian(header, value, size); };
    const u64 data_size = frames * sizeof(WavFrame);
    text("RIFF");
    number(36 + data_size, 4);
    text("WAVEfmt ");
    number(16, 4);  // the size of this chunk
    number(1, 2);   // PCM
    number(1, 2);   // channels
    number(board::kSampleRate, 4);
    number(2 * board::kSampleRate, 4);  // bytes a second
    number(2, 2);                       // bytes a sample
    number(16, 2);                      // bits a sample
    text("data");
    number(data_size, 4);
    return header;
}

WavFrame wav_frame(std::span<const i16, board::kSamplesPerFrame> samples) {
    WavFrame bytes;
    std::memcpy(bytes.data(), samples.data(), bytes.size());
    if constexpr (std::endian::native == std::endian::big) {
        for (std::size_t i = 0; i < bytes.size(); i += 2) std::swap(bytes[i], bytes[i + 1]);
    }
    return bytes;
}

}  // namespace waka::media

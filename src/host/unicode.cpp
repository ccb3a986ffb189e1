#include "host/unicode.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "base/types.hpp"

namespace waka {

struct Transcoder::Converter {
    std::unique_ptr<UConverter, decltype(&ucnv_close)> from{nullptr, ucnv_close}, to{nullptr, ucnv_close};
    std::array<UChar, 256> pivot{};
    UChar* pivot_read = pivot.data();
    UChar* pivot_write = pivot.data();
};

Transcoder::Transcoder(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    const auto length = static_cast<int>(std::min(start.size(), kKiB));
    const char* encoding = ucnv_detectUnicodeSignature(start.data(), length, nullptr, &status);
    // Only UTF-16 and UTF-32 name a byte order.
    if (encoding == nullptr || !std::string_view(encoding).ends_with('E')) return;
    converter_ = std::make_unique<Converter>();
    converter_->from.reset(ucnv_open(encoding, &status));
    converter_->to.reset(ucnv_open("UTF-8", &status));
    if (!converter_->from || !converter_->to) converter_.reset();
}

Transcoder::~Transcoder() = default;

std::string Transcoder::to_utf8(std::string_view bytes) {
    if (!converter_) return std::string(bytes);
    auto& [from, to, pivot, pivot_read, pivot_write] = *converter_;
    std::string text;
    const char* next = bytes.data();
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
        std::array<char, kKiB> block;
        char* end = block.data();
        status = U_ZERO_ERROR;
        ucnv_convertEx(to.get(), from.get(), &end, block.data() + block.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_write,
                       pivot.data() + pivot.size(), 0, 0, &status);
        text.append(block.data(), end);
    }
    return text;
}

std::string mend_utf8(std::string_view text) {
    const ByteView bytes = bytes_of(text);
    std::string mended;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t start = at;
        UChar32 code = 0;  // negative for bad UTF-8
        U8_NEXT(bytes, at, bytes.size(), code);
        mended += code < 0 ? kReplacementCharacter : text.substr(start, at - start);
    }
    return mended;
}

}  // namespace waka

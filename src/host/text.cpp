#include "host/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <utility>

namespace waka {

class LineReader::Decoder {
public:
    /// `start` holds the byte order mark, if there is one.
    explicit Decoder(std::string_view start) {
        UErrorCode status = U_ZERO_ERROR;
        const auto length = static_cast<int>(std::min(start.size(), kKiB));
        const char* encoding = ucnv_detectUnicodeSignature(start.data(), length, nullptr, &status);
        // Only UTF-16 and UTF-32 name a byte order. All else passes as it is, stray bytes included.
        if (encoding != nullptr && std::string_view(encoding).ends_with('E')) {
            from_.reset(ucnv_open(encoding, &status));
            to_.reset(ucnv_open("UTF-8", &status));
        }
    }

    /// `bytes` may end within a character.
    void append(std::string& text, std::string_view bytes, bool is_last) {
        if (from_ && to_) {
            convert(text, bytes);
        } else {
            tidy(text, bytes);
        }
        if (is_last && text.ends_with('\x1a')) text.pop_back();
    }

private:
    using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

    /// It never flushes, so half a character at the very end, as `echo >>` leaves, is dropped.
    void convert(std::string& text, std::string_view bytes) {
        const char* next = bytes.data();
        for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
            std::array<char, kKiB> block;
            char* end = block.data();
            status = U_ZERO_ERROR;
            ucnv_convertEx(to_.get(), from_.get(), &end, block.data() + block.size(), &next,
                           bytes.data() + bytes.size(), pivot_.data(), &pivot_read_, &pivot_write_,
                           pivot_.data() + pivot_.size(), 0, 0, &status);
            tidy(text, {block.data(), end});
        }
    }

    void tidy(std::string& text, std::string_view utf8) {
        constexpr std::string_view kNoBreakSpace = "\xc2\xa0", kByteOrderMark = "\xef\xbb\xbf";
        for (const char c : utf8) {
            if (std::exchange(after_return_, c == '\r') && c == '\n') continue;
            text += c == '\r' ? '\n' : c;
            if (static_cast<u8>(c) < 0x80) continue;
            if (text.ends_with(kNoBreakSpace)) text.replace(text.size() - kNoBreakSpace.size(), 2, " ");
            if (text.ends_with(kByteOrderMark)) text.resize(text.size() - kByteOrderMark.size());
        }
    }

    Converter from_{nullptr, ucnv_close}, to_{nullptr, ucnv_close};
    std::array<UChar, 256> pivot_{};
    UChar* pivot_read_ = pivot_.data();
    UChar* pivot_write_ = pivot_.data();
    bool after_return_ = false;
};

std::string clean_text(ByteView bytes) {
    std::string text;
    text.reserve(bytes.size());
    LineReader::Decoder(text_of(bytes)).append(text, text_of(bytes), true);
    return text;
}

LineReader::LineReader(std::streambuf& bytes, std::size_t longest) : bytes_(bytes), longest_(longest) {}

LineReader::~LineReader() = default;

std::optional<std::string> LineReader::next() {
    std::size_t end = text_.find('\n');
    while (end == std::string::npos && !ended_ && text_.size() <= longest_) {
        // Tidying may take back the first bytes of a character.
        const std::size_t searched = text_.size() - std::min<std::size_t>(text_.size(), U8_MAX_LENGTH);
        read_more();
        end = text_.find('\n', searched);
    }
    if (text_.empty()) return std::nullopt;
    std::string line = text_.substr(0, end);
    text_.erase(0, line.size() + 1);
    return line;
}

void LineReader::read_more() {
    std::array<char, kKiB> block;
    std::size_t size = 0;
    while (size < block.size() && (size == 0 || block[size - 1] != '\n')) {
        const int byte = bytes_.sbumpc();
        ended_ = byte == std::streambuf::traits_type::eof();
        if (ended_) break;
        block[size++] = static_cast<char>(byte);
    }
    const std::string_view bytes(block.data(), size);
    if (!decoder_) decoder_ = std::make_unique<Decoder>(bytes);
    decoder_->append(text_, bytes, ended_);
}

std::string printable(std::string_view text) {
    const ByteView bytes = bytes_of(text);
    std::string shown;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t start = at;
        UChar32 code = 0;  // negative for bad UTF-8
        U8_NEXT(bytes, at, bytes.size(), code);
        const bool is_control = (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0);
        shown +=
            is_control || code == 0xfffe || code == 0xffff ? "\xef\xbf\xbd" : text.substr(start, at - start);
    }
    return shown;
}

}  // namespace waka

#include "host/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "host/unicode.hpp"

namespace waka {

class LineReader::Decoder {
public:
    /// `start` holds the byte order mark, if there is one.
    explicit Decoder(std::string_view start) : transcoder_(start) {}

    /// `bytes` may end within a character.
    void append(std::string& text, std::string_view bytes, bool is_last) {
        tidy(text, transcoder_.to_utf8(bytes));
        if (is_last && text.ends_with('\x1a')) text.pop_back();
    }

private:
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

    Transcoder transcoder_;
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
        const std::size_t searched = text_.size() - std::min<std::size_t>(text_.size(), kLongestCharacter);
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
    const std::string whole = mend_utf8(text);
    std::string shown;
    for (std::string_view rest = whole; !rest.empty();) {
        const auto lead = static_cast<u8>(rest[0]);
        const std::string_view character = rest.substr(0, std::max(std::countl_one(lead), 1));
        const bool is_control =
            (lead < ' ' && lead != '\n' && lead != '\t') || (character >= "\x7f" && character < "\xc2\xa0");
        const bool is_refused = is_control || character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf";
        shown += is_refused ? kReplacementCharacter : character;
        rest.remove_prefix(character.size());
    }
    return shown;
}

}  // namespace waka

#include "host/unicode.hpp"

// In unicode.js. A decoder is known by its number.
extern "C" {
int waka_open_decoder(const char* encoding);
void waka_close_decoder(int decoder);
/// Writes UTF-8, at most three bytes for each that it is given and for each that it had kept. Gives how many.
std::size_t waka_decode(int decoder, const char* bytes, std::size_t size, bool more_may_come, char* out,
                        std::size_t room);
}

namespace waka {
namespace {

class Decoder {
public:
    explicit Decoder(const char* encoding) : number_(waka_open_decoder(encoding)) {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() { waka_close_decoder(number_); }

    [[nodiscard]] std::string decode(std::string_view bytes, bool more_may_come) const {
        constexpr std::size_t kMostKept = 4;
        std::string text(3 * (bytes.size() + kMostKept), '\0');
        text.resize(
            waka_decode(number_, bytes.data(), bytes.size(), more_may_come, text.data(), text.size()));
        return text;
    }

private:
    int number_;
};

}  // namespace

struct Transcoder::Converter : Decoder {
    using Decoder::Decoder;
};

Transcoder::Transcoder(std::string_view start) {
    // TextDecoder has to be told the byte order.
    if (start.starts_with("\xff\xfe")) converter_ = std::make_unique<Converter>("utf-16le");
    if (start.starts_with("\xfe\xff")) converter_ = std::make_unique<Converter>("utf-16be");
}

Transcoder::~Transcoder() = default;

std::string Transcoder::to_utf8(std::string_view bytes) {
    return converter_ ? converter_->decode(bytes, true) : std::string(bytes);
}

std::string mend_utf8(std::string_view text) { return Decoder("utf-8").decode(text, false); }

}  // namespace waka

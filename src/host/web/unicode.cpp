#include "host/unicode.hpp"

#include <emscripten/val.h>

#include "base/types.hpp"

namespace waka {
namespace {

using emscripten::val;

val decoder_for(const char* encoding) {
    val options = val::object();
    options.set("ignoreBOM", true);  // which means that it is kept
    return val::global("TextDecoder").new_(val(encoding), options);
}

std::string decode(const val& decoder, std::string_view text, bool more_may_come) {
    const ByteView bytes = bytes_of(text);
    val options = val::object();
    options.set("stream", more_may_come);
    return decoder.call<std::string>("decode", emscripten::typed_memory_view(bytes.size(), bytes.data()),
                                     options);
}

}  // namespace

struct Transcoder::Converter {
    val decoder;
};

Transcoder::Transcoder(std::string_view start) {
    // TextDecoder has to be told the byte order.
    if (start.starts_with("\xff\xfe")) converter_ = std::make_unique<Converter>(decoder_for("utf-16le"));
    if (start.starts_with("\xfe\xff")) converter_ = std::make_unique<Converter>(decoder_for("utf-16be"));
}

Transcoder::~Transcoder() = default;

std::string Transcoder::to_utf8(std::string_view bytes) {
    return converter_ ? decode(converter_->decoder, bytes, true) : std::string(bytes);
}

std::string mend_utf8(std::string_view text) { return decode(decoder_for("utf-8"), text, false); }

}  // namespace waka

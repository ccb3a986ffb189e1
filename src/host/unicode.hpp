#pragma once

#include <memory>
#include <string>
#include <string_view>

/// What text.cpp needs of a library: ICU, or a browser's TextDecoder.
namespace waka {

constexpr std::size_t kLongestCharacter = 4;
constexpr std::string_view kReplacementCharacter = "\xef\xbf\xbd";

/// Converts text whose byte order mark names an order. All else passes as it is, stray bytes included.
class Transcoder {
public:
    /// `start` holds the mark, if there is one.
    explicit Transcoder(std::string_view start);
    Transcoder(const Transcoder&) = delete;
    Transcoder& operator=(const Transcoder&) = delete;
    ~Transcoder();

    /// `bytes` may end within a character. Half a character at the very end, as `echo >>` leaves, is dropped.
    std::string to_utf8(std::string_view bytes);

private:
    struct Converter;
    std::unique_ptr<Converter> converter_;
};

/// With U+FFFD for whatever is not UTF-8.
std::string mend_utf8(std::string_view text);

}  // namespace waka

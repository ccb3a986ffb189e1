#pragma once

#include <memory>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

#include "base/types.hpp"

/// Bytes to text.
namespace waka {

/// Text as editors save it (a BOM, UTF-16, CRLF or CR, no-break spaces, a final Ctrl-Z) as UTF-8 with `\n`.
/// With no BOM it is taken for UTF-8 already, and stray bytes stay as they are: they may spell a file's name.
std::string clean_text(ByteView bytes);

/// The same a line at a time, in flat memory. It reads no further than the line's end, so that another
/// program can converse over a pipe.
class LineReader {
public:
    /// It stops gathering a line that has passed `longest` bytes, which is for the caller to refuse.
    LineReader(std::streambuf& bytes, std::size_t longest);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// Without its `\n`. Nothing at the end.
    std::optional<std::string> next();

private:
    class Decoder;
    friend std::string clean_text(ByteView bytes);

    void read_more();

    std::streambuf& bytes_;
    std::size_t longest_;
    std::unique_ptr<Decoder> decoder_;
    std::string text_;
    bool ended_ = false;
};

/// Text that XML and terminals can take: bad UTF-8 and control characters, but for newlines and tabs,
/// become U+FFFD.
std::string printable(std::string_view text);

}  // namespace waka

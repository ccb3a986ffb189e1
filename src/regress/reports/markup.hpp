#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/types.hpp"

/// XML and HTML, by way of libxml2. What they cannot hold is replaced: see `printable`.
namespace waka::regress {

/// Fit for the text or an attribute of HTML.
std::string escape_markup(std::string_view text);

/// On one line.
std::string base64(ByteView bytes);

/// Writes an indented document, in order.
class XmlWriter {
public:
    XmlWriter();
    XmlWriter(const XmlWriter&) = delete;
    XmlWriter& operator=(const XmlWriter&) = delete;
    ~XmlWriter();

    void open(const char* element);
    void attribute(const char* name, std::string_view value);
    void text(std::string_view text);
    void close();

    /// The text that has been written since the last call.
    std::string take();

    /// Closes what is still open, and returns the rest of the document.
    std::string finish();

private:
    struct Output;
    friend std::string base64(ByteView bytes);

    std::unique_ptr<Output> output_;
};

}  // namespace waka::regress

#include "frontends/dap/framing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace waka::dap {
namespace {

constexpr std::string_view kLengthField = "content-length:";
constexpr std::size_t kLongestHeaderLine = 1024;  // of a longer one, only the end is kept

std::optional<std::string> read_header_line(std::streambuf& input) {
    std::string line;
    for (int c = input.sbumpc(); c != '\n'; c = input.sbumpc()) {
        if (c == std::streambuf::traits_type::eof()) return std::nullopt;
        if (line.size() == 2 * kLongestHeaderLine) line.erase(0, kLongestHeaderLine);
        if (c != '\r') line += static_cast<char>(c);
    }
    return lower_case(line);
}

}  // namespace

std::optional<Message> read_message(std::streambuf& input) {
    std::optional<u64> length;
    for (bool has_header = false;;) {
        const std::optional<std::string> line = read_header_line(input);
        if (!line) return std::nullopt;
        if (line->empty() && has_header) break;
        has_header = has_header || !line->empty();
        // What is left of a message that was refused may stand before it.
        if (const std::size_t at = line->rfind(kLengthField); at != std::string::npos)
            length = parse_digits(trim(std::string_view(*line).substr(at + kLengthField.size())), 10);
    }
    if (!length) return Message{.fault = "its header has no Content-Length"};
    if (*length > kLargestMessage)
        return Message{.fault = fmt::format("it is over {} MiB long", kLargestMessage / kMiB)};
    std::string body(*length, '\0');
    if (input.sgetn(body.data(), std::ssize(body)) != std::ssize(body)) return std::nullopt;
    return Message{.body = std::move(body)};
}

std::string with_header(std::string_view body) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

}  // namespace waka::dap

#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "base/types.hpp"

/// The Debug Adapter Protocol, by which editors talk to the debugger.
namespace waka::dap {

constexpr std::size_t kLargestMessage = 4 * kMiB;

struct Message {
    std::string body;
    std::string fault;  // why there is no body
};

/// Nothing at the end of the input. After a fault it finds the next message by its header.
std::optional<Message> read_message(std::streambuf& input);

std::string with_header(std::string_view body);

}  // namespace waka::dap

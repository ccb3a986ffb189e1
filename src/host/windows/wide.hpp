#pragma once

#include <string>
#include <string_view>

/// Windows' own calls take UTF-16. What is ill-formed becomes U+FFFD, either way.
namespace waka::os {

std::wstring widen(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

}  // namespace waka::os

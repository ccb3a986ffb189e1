#include "host/windows/wide.hpp"

#include <windows.h>

namespace waka::os {

std::wstring widen(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide;
}

std::string narrow(std::wstring_view utf16) {
    constexpr std::size_t kMostBytesPerUnit = 3;
    std::string text(utf16.size() * kMostBytesPerUnit, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

}  // namespace waka::os

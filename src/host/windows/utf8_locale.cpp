#include "host/utf8_locale.hpp"

namespace waka {

/// Windows' old C library has no such locale. Libraries give wide strings instead.
Utf8Locale::Utf8Locale() : previous_(nullptr) {}

Utf8Locale::~Utf8Locale() = default;

}  // namespace waka

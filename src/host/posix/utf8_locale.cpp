#include "host/utf8_locale.hpp"

#include <clocale>
#include <memory>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace waka {
namespace {

locale_t utf8_locale() {
    // Freed at the end, since a RetroArch core is loaded and unloaded many times.
    static const std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> locale(
        newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), [](locale_t used) { freelocale(used); });
    return locale.get();
}

}  // namespace

Utf8Locale::Utf8Locale() : previous_(uselocale(utf8_locale())) {}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(previous_)); }

}  // namespace waka

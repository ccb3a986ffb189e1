#include "host/system_font.hpp"

#include <windows.h>

namespace waka {

/// Windows gives the nearest font that it has, if these are missing.
Bytes system_font(FontStyle style) {
    const bool fixed = style == FontStyle::Fixed;
    HFONT font = CreateFontW(0, 0, 0, 0, style == FontStyle::Bold ? FW_BOLD : FW_NORMAL, FALSE, FALSE, FALSE,
                             ANSI_CHARSET, OUT_TT_ONLY_PRECIS, CLIP_DEFAULT_PRECIS, DEFAULT_QUALITY,
                             fixed ? FIXED_PITCH | FF_MODERN : VARIABLE_PITCH | FF_SWISS,
                             fixed ? L"Consolas" : L"Verdana");
    HDC context = CreateCompatibleDC(nullptr);
    SelectObject(context, font);

    // The tables of a font in a collection count from the start of the collection.
    constexpr DWORD kCollection = 0x66637474, kOneFont = 0;  // "ttcf"
    const DWORD whole =
        GetFontData(context, kCollection, 0, nullptr, 0) == GDI_ERROR ? kOneFont : kCollection;
    const DWORD size = GetFontData(context, whole, 0, nullptr, 0);
    Bytes contents(size == GDI_ERROR ? 0 : size);
    if (GetFontData(context, whole, 0, contents.data(), contents.size()) != size) contents.clear();
    DeleteDC(context);
    DeleteObject(font);
    return contents;
}

}  // namespace waka

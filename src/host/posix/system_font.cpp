#include "host/system_font.hpp"

#include <array>

#include "host/files.hpp"

namespace waka {

Bytes system_font(FontStyle style) {
    // Where Debian, Fedora and Arch keep them.
    constexpr std::array kFolders{"/usr/share/fonts/truetype/dejavu", "/usr/share/fonts/dejavu-sans-fonts",
                                  "/usr/share/fonts/dejavu-sans-mono-fonts", "/usr/share/fonts/TTF"};
    constexpr std::array kNames{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};
    constexpr std::size_t kLargestFont = 16 * kMiB;
    for (const char* folder : kFolders) {
        const Path path = Path(folder) / kNames[static_cast<std::size_t>(style)];
        if (may_read(path)) return read_file(path, kLargestFont);
    }
    return {};
}

}  // namespace waka

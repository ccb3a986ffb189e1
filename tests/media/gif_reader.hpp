#pragma once

#include <gif_lib.h>

#include <stdexcept>

#include "host/files.hpp"
#include "media/image.hpp"

namespace waka::test {

/// One picture of a GIF, as a viewer would show it. Times are in hundredths of a second.
struct GifPicture {
    media::Image image;
    int start, delay;
    int stored_pixels;
};

inline std::vector<GifPicture> decode_gif(ByteView bytes) {
    const auto read = [](GifFileType* gif, GifByteType* out, int wanted) {
        ByteView& rest = *static_cast<ByteView*>(gif->UserData);
        const std::size_t count = std::min<std::size_t>(wanted, rest.size());
        std::copy_n(rest.begin(), count, out);
        rest = rest.subspan(count);
        return static_cast<int>(count);
    };
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpen(&bytes, read, nullptr), [](GifFileType* open) { DGifCloseFile(open, nullptr); });
    if (!gif || DGifSlurp(gif.get()) != GIF_OK) throw std::runtime_error("not a whole GIF");

    std::vector<GifPicture> pictures;
    media::Image screen{gif->SWidth, gif->SHeight, Bytes(3 * gif->SWidth * gif->SHeight, 0x55)};
    for (int i = 0, time = 0; i < gif->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), i, &control);
        if (control.DisposalMode != DISPOSE_DO_NOT) throw std::runtime_error("a picture does not stay");
        const GifImageDesc& box = gif->SavedImages[i].ImageDesc;
        const GifByteType* index = gif->SavedImages[i].RasterBits;
        for (int y = box.Top; y < box.Top + box.Height; ++y) {
            u8* out = &screen.rgb[3 * (y * screen.width + box.Left)];
            for (int x = 0; x < box.Width; ++x, ++index, out += 3) {
                if (*index == control.TransparentColor) continue;
                const GifColorType colour = box.ColorMap->Colors[*index];
                out[0] = colour.Red;
                out[1] = colour.Green;
                out[2] = colour.Blue;
            }
        }
        pictures.push_back({screen, time, control.DelayTime, box.Width * box.Height});
        time += control.DelayTime;
    }
    return pictures;
}

inline std::vector<GifPicture> read_gif(const Path& path) { return decode_gif(read_file(path, 64 * kMiB)); }

inline int duration_of(const std::vector<GifPicture>& pictures) {
    return pictures.back().start + pictures.back().delay;
}

}  // namespace waka::test

#include "media/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include "base/error.hpp"

namespace waka::media {

Bytes encode_png(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    Bytes bytes(size);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) == 0) {
        throw std::runtime_error(fmt::format("cannot encode a PNG: {}", png.message));
    }
    bytes.resize(size);
    return bytes;
}

void write_png(const Path& path, const Image& image) {
    write_file(path, encode_png(image), FileKind::Picture);
}

Image read_png(const Path& path) {
    const Bytes bytes = read_file(path, kMaxPngFileSize);
    png_image png{.version = PNG_IMAGE_VERSION};
    const auto refusal = [&](const std::string& cause) {
        png_image_free(&png);
        return UserError(path.string(), "is not a usable PNG: " + cause,
                         "Restore the file, or make it again.");
    };
    if (bytes.empty()) throw refusal("it is empty");
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) throw refusal(png.message);
    if (png.width > kMaxPngSide || png.height > kMaxPngSide) {
        throw refusal(fmt::format("it is over {} pixels wide or high", kMaxPngSide));
    }
    png.format = PNG_FORMAT_RGB;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height), Bytes(PNG_IMAGE_SIZE(png))};
    if (png_image_finish_read(&png, nullptr, image.rgb.data(), 0, nullptr) == 0) throw refusal(png.message);
    return image;
}

}  // namespace waka::media

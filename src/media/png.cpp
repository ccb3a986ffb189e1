#include "media/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <csetjmp>

#include "base/error.hpp"

namespace waka::media {
namespace {

/// Gives the samples as they are stored. libpng's simple reader would convert them by the file's gamma,
/// and take 16 bits for linear light.
class PngReader {
public:
    explicit PngReader(ByteView bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                      [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) throw std::bad_alloc();
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// False if there is a `problem`.
    bool read() {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;  // NOLINT(cert-err52-cpp): libpng has no other way
        read_or_jump();
        return problem.empty();
    }

    int width = 0, height = 0;
    Bytes rgba;
    std::string problem;

private:
    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->problem = message;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        ByteView& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "it is cut short");
        std::copy_n(rest.data(), count, out);
        rest = rest.subspan(count);
    }

    /// The jump runs no destructors, so nothing here may need one.
    void read_or_jump() {
        png_set_read_fn(png_, this, on_read);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // all but the pixels' own
        png_read_info(png_, info_);
        width = static_cast<int>(png_get_image_width(png_, info_));
        height = static_cast<int>(png_get_image_height(png_, info_));
        if (width > kMaxPngSide || height > kMaxPngSide) {
            problem = fmt::format("it is over {} pixels wide or high", kMaxPngSide);
            return;
        }
        png_set_expand(png_);
        png_set_strip_16(png_);  // editors widen a byte by repeating it or by adding zeros
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        const std::size_t stride = png_get_rowbytes(png_, info_);
        rgba.resize(stride * height);
        for (int row = 0; row < passes * height; ++row)
            png_read_row(png_, &rgba[row % height * stride], nullptr);
    }

    ByteView rest_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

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
    return {bytes.data(), bytes.data() + size};  // without the room for the worst case
}

void write_png(const Path& path, const Image& image) {
    write_file(path, encode_png(image), FileKind::Picture);
}

Image read_png(const Path& path) {
    const Bytes bytes = read_file(path, kMaxPngFileSize);
    PngReader png(bytes);
    if (!png.read()) {
        throw UserError(path.string(),
                        "is not a usable PNG: " + (bytes.empty() ? "it is empty" : png.problem),
                        "Restore the file, or make it again.");
    }
    Image image{png.width, png.height, Bytes(png.rgba.size() / 4 * 3)};
    u8* out = image.rgb.data();
    for (const u8* in = png.rgba.data(); in != png.rgba.data() + png.rgba.size(); in += 4) {
        for (int i = 0; i < 3; ++i) *out++ = static_cast<u8>((in[i] * in[3] + 127) / 255);
    }
    return image;
}

}  // namespace waka::media

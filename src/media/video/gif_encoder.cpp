#include "media/video/gif_encoder.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>

#include "media/video/gif_palette.hpp"

namespace waka::media {
namespace {

constexpr u64 kShortestDelay = 2;  // browsers make anything less into 10
constexpr u64 kLongestDelay = 0xffff;
constexpr int kLongestGifSide = 0xffff;
constexpr std::size_t kGifColours = 256;
constexpr u32 kNeverDrawn = 0;  // unlike any opaque colour

int append_encoded(GifFileType* gif, const GifByteType* bytes, int count) {
    Bytes& encoded = *static_cast<Bytes*>(gif->UserData);
    encoded.insert(encoded.end(), bytes, bytes + count);
    return count;
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

/// A table's size must be a power of two.
ColorMapObject colour_map(std::span<GifColorType> table) {
    const auto count = static_cast<int>(table.size());
    return {.ColorCount = count, .BitsPerPixel = GifBitSize(count), .Colors = table.data()};
}

}  // namespace

/// `right` and `bottom` lie just outside it.
struct GifEncoder::Box {
    int left, top, right, bottom;
};

GifEncoder::GifEncoder(const VideoShape& shape, Sink sink)
    : shape_(shape), sink_(std::move(sink)), gif_(EGifOpen(&encoded_, append_encoded, nullptr), close_gif) {
    if (!gif_) throw std::bad_alloc();
    if (std::min(shape.width, shape.height) < 1 || std::max(shape.width, shape.height) > kLongestGifSide)
        throw std::invalid_argument("a GIF cannot have that size");
    written_.assign(static_cast<std::size_t>(shape.width) * shape.height, kNeverDrawn);

    EGifSetGifVersion(gif_.get(), true);
    std::array<GifColorType, 2> black{};
    const ColorMapObject background = colour_map(black);
    check(EGifPutScreenDesc(gif_.get(), shape.width, shape.height, 8, 0, &background));

    constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
    constexpr std::array<u8, 3> kForEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), kLoopExtension.size(), kLoopExtension.data()));
    check(EGifPutExtensionBlock(gif_.get(), kForEver.size(), kForEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

GifEncoder::~GifEncoder() = default;

/// When that frame starts, to the nearest `step`. Counting from the first frame lets no error add up.
u64 GifEncoder::time_of(u64 frame, u64 step) const {
    const u64 divisor = step * shape_.rate.frames;
    return (frame * 100 * shape_.rate.seconds + divisor / 2) / divisor * step;
}

void GifEncoder::add(std::span<const u32> pixels) {
    if (pixels.size() != written_.size()) throw std::invalid_argument("a frame is not of the video's size");
    const bool is_too_fast = u64{100} * shape_.rate.seconds < kShortestDelay * shape_.rate.frames;
    const u64 start = time_of(frames_++, is_too_fast ? kShortestDelay : 1);
    if (start > latest_start_) keep_latest();
    latest_.assign(pixels.begin(), pixels.end());
    latest_start_ = start;
}

void GifEncoder::finish() {
    if (frames_ == 0) throw std::logic_error("a GIF needs a frame");
    keep_latest();
    show_next_until(std::max(time_of(frames_, 1), next_start_ + kShortestDelay));
    gif_.reset();
    sink_(encoded_);
}

void GifEncoder::keep_latest() {
    if (latest_ == next_) return;
    show_next_until(latest_start_);
    next_.swap(latest_);
}

void GifEncoder::show_next_until(u64 time) {
    while (next_start_ < time) {
        const u64 left = time - next_start_;
        const u64 delay = left <= kLongestDelay ? left : kLongestDelay - kShortestDelay;
        write_picture(delay);
        next_start_ += delay;
    }
}

GifEncoder::Box GifEncoder::changed_box() const {
    Box box{shape_.width, shape_.height, 0, 0};
    for (int y = 0; y < shape_.height; ++y) {
        const std::size_t row = static_cast<std::size_t>(y) * shape_.width;
        const u32 *now = &next_[row], *before = &written_[row];
        if (std::equal(now, now + shape_.width, before)) continue;
        int left = 0, right = shape_.width;
        while (left < box.left && now[left] == before[left]) ++left;
        while (right > box.right && now[right - 1] == before[right - 1]) --right;
        box = {left, std::min(box.top, y), right, y + 1};
    }
    return box.bottom == 0 ? Box{0, 0, 1, 1} : box;
}

void GifEncoder::write_picture(u64 delay) {
    const Box box = changed_box();
    const int width = box.right - box.left;
    const auto for_changes_in_row = [&](int y, const auto& visit) {
        const std::size_t first = static_cast<std::size_t>(y) * shape_.width + box.left;
        const u32 *now = &next_[first], *before = &written_[first];
        for (int x = 0; x < width; ++x) {
            if (now[x] != before[x]) visit(x, now[x]);
        }
    };

    ColourCounts counts;
    for (int y = box.top; y < box.bottom; ++y)
        for_changes_in_row(y, [&](int /*x*/, u32 colour) { ++counts[colour]; });
    const GifPalette palette = choose_palette(counts, kGifColours - 1);
    const auto transparent = static_cast<u8>(palette.colours.size());
    std::vector<GifColorType> table(std::bit_ceil(std::max<std::size_t>(transparent + 1, 2)));
    std::ranges::transform(palette.colours, table.begin(), [](u32 colour) {
        return GifColorType{static_cast<u8>(colour >> 16), static_cast<u8>(colour >> 8),
                            static_cast<u8>(colour)};
    });

    // The first picture covers everything. If it named a transparent colour, readers would add an alpha
    // channel.
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay),
                                       next_start_ == 0 ? NO_TRANSPARENT_COLOR : transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject map = colour_map(table);
    check(EGifPutImageDesc(gif_.get(), box.left, box.top, width, box.bottom - box.top, false, &map));

    Bytes line;
    for (int y = box.top; y < box.bottom; ++y) {
        line.assign(width, transparent);
        for_changes_in_row(y, [&](int x, u32 colour) { line[x] = palette.index_of.at(colour); });
        check(EGifPutLine(gif_.get(), line.data(), width));
    }
    written_ = next_;
    sink_(encoded_);
    encoded_.clear();
}

void GifEncoder::check(int status) const {
    if (status != GIF_OK) throw std::runtime_error("giflib failed with error " + std::to_string(gif_->Error));
}

}  // namespace waka::media

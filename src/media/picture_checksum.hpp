#pragma once

#include <array>

#include "board/video/picture.hpp"
#include "media/carryless.hpp"

namespace waka::media {

/// The CRC-32 of the upright picture as RGB bytes.
u32 checksum_of(const board::Picture& picture);

/// A shortcut to the same value. A CRC is linear, so the picture's is the sum of a term for each cell,
/// and only the terms of the cells that changed need working out again.
class PictureChecksum {
public:
    explicit PictureChecksum(const board::Palette& palette,
                             carryless::Multiply multiply = carryless::fastest_multiply());

    /// `changed` must hold every cell that differs from the last call's picture; the first call reads all.
    u32 update(const board::Picture& picture, const board::CellMask& changed);

private:
    template <class T>
    using ForEachCell = std::array<std::array<T, board::Picture::kCellsPerBand>, board::Picture::kBands>;

    carryless::Multiply multiply_;
    std::array<std::array<u32, 16>, 64> pixel_terms_{};  // by place in a cell, then palette index
    ForEachCell<u32> weights_{};  // moves a term from the picture's last cell to its own
    ForEachCell<u32> terms_{};
    u32 checksum_ = 0;
    bool first_ = true;
};

}  // namespace waka::media

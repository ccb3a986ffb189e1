#include "board/roms.hpp"

#include "board/fast/predecode.hpp"

namespace waka::board {

Roms::Roms(const RomImage& chips)
    : image(chips),
      program(chips),
      graphics(Graphics::of(chips)),
      waves(chips.waves),
      predecoded(predecode(program)) {}

}  // namespace waka::board

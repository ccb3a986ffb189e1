#include "board/roms.hpp"

#include "board/fast/predecode.hpp"

namespace waka::board {

Roms::Roms(const RomImage& image)
    : program(image), graphics(Graphics::of(image)), waves(image.waves), predecoded(predecode(program)) {}

}  // namespace waka::board

#pragma once

#include <initializer_list>

#include "board/kits/kits.hpp"
#include "board/machine.hpp"

/// ROM sets made on the spot.
namespace waka::test {

inline constexpr std::array kAllKits{&board::kNoKit, &board::kMsPacmanKit, &board::kMsPacmanBootlegKit,
                                     &board::kPacPlusKit};

/// Random art, colours and waves around an empty program.
board::RomImage random_art(u32 seed);

/// The same with `code` at address 0.
board::RomImage with_code(const Bytes& code, u32 seed = 1);

/// Every byte random, program included.
board::RomImage random_image(u32 seed, const board::Kit* kit = &board::kNoKit);

/// A program that takes interrupts, reads the inputs and writes to every device all through the frame.
/// On odd seeds it stops feeding the watchdog now and then.
board::RomImage busy_image(u32 seed);

board::Machine machine_for(const board::RomImage& image, board::Timing timing, board::Outputs outputs = {});

inline constexpr std::array kBothTimings{board::Timing::Board, board::Timing::Mame};

}  // namespace waka::test

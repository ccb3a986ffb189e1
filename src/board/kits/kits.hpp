#pragma once

#include "board/kits/kit.hpp"

/// Every kit, for the rows of the catalog. Each family has a file here.
namespace waka::board {

extern const Kit kMsPacmanKit, kMsPacmanBootlegKit;
extern const Kit kPacPlusKit;

}  // namespace waka::board

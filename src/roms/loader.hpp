#pragma once

#include "roms/identify/recognition.hpp"

namespace waka::roms {

/// What a request leads to: one set at least, though it may lack chips. Throws a UserError if there is none.
Inventory inventory_of(const Request& request);
Inventory inventory_of(const Request& request, ByteView contents);

/// The first set. Throws a UserError that names each chip that it lacks.
RomSet runnable_set(const Inventory& inventory);

}  // namespace waka::roms

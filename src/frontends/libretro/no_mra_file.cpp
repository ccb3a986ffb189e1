// Linked in place of roms/mister/mra_file.cpp, so that the core does not need libxml2.
#include "base/error.hpp"
#include "roms/mister/mra_file.hpp"

namespace waka::roms {

MraElement parse_mra_file(ByteView /*contents*/, std::string_view name) {
    throw UserError(name, "is an MRA file, which the RetroArch core does not read",
                    "Make a set of it with `waka roms FILE --export DIR`, and zip that.");
}

}  // namespace waka::roms

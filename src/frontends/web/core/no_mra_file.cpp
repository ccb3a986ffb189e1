// Linked in place of roms/mister/mra_file.cpp, so that the page does not need libxml2.
#include "base/error.hpp"
#include "roms/mister/mra_file.hpp"

namespace waka::roms {

MraElement parse_mra_file(ByteView /*contents*/, std::string_view name) {
    throw UserError(name, "is an MRA file, which waka does not read in a browser",
                    "Add the zip that it names.");
}

}  // namespace waka::roms

// Linked in place of host/xml.cpp, so that the core does not need libxml2.
#include "base/error.hpp"
#include "host/xml.hpp"

namespace waka {

XmlElement parse_xml(ByteView /*contents*/, std::string_view name) {
    throw UserError(name, "is an MRA file, which the RetroArch core does not read",
                    "Make a set of it with `waka roms FILE --export DIR`, and zip that.");
}

}  // namespace waka

#include "builtin/probe.hpp"

namespace waka::builtin {

ByteView probe_program() {
    static constexpr u8 kBytes[] = {
#include "embedded/probe_program.inc"
    };
    return kBytes;
}

ByteView probe_source() {
    static constexpr u8 kBytes[] = {
#include "embedded/probe_source.inc"
    };
    return kBytes;
}

}  // namespace waka::builtin

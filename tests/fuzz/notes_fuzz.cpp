#include "base/error.hpp"
#include "debug/notes/notes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    try {
        const debug::Notes notes = debug::parse_notes(text_of({data, size}), "fuzz");
        if (debug::parse_notes(debug::format_notes(notes), "fuzz") != notes) __builtin_trap();
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}

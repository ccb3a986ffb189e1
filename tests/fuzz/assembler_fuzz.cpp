#include "base/error.hpp"
#include "base/text.hpp"
#include "z80/assembler.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    try {
        const auto value = [](std::string_view text) {
            return static_cast<i64>(parse_number(text).value_or(text.size()));
        };
        z80::assemble(text_of({data, size}), 0, value, "fuzz");
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}

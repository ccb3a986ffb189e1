#include <algorithm>

#include "base/text.hpp"
#include "expr/routine_ends.hpp"
#include "expr/symbol_file.hpp"
#include "host/text.hpp"

using namespace waka;

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    try {
        expr::Symbols symbols;
        const std::string text = clean_text({data, size});
        expr::Definitions source;
        (void)source.read(text);
        symbols.merge(expr::parse_symbols(text, "fuzz.sym", source).symbols);
        roms::RomSet set;
        std::copy_n(data, std::min(size, set.image.program.size()), set.image.program.begin());
        expr::find_routine_ends(symbols, set);
        for (const auto& [name, symbol] : symbols.by_name()) {
            (void)symbols.describe(static_cast<u16>(symbol.value) + 1);
            (void)symbols.line_at(static_cast<u16>(symbol.value));
        }
        (void)symbols.find_line("hello.c", 4);
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}

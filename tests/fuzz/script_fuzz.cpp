#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"
#include "replay/script.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    replay::Script script;
    try {
        script = replay::parse_script(clean_text({data, size}), "fuzz");
    } catch (const UserError&) {
        return 0;
    }
    if (replay::parse_script(replay::format_script(script), "again") != script) std::abort();
    return 0;
}

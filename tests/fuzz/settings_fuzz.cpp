#include <cstdlib>

#include "base/text.hpp"
#include "cabinet/settings/settings.hpp"
#include "host/text.hpp"

/// Whatever is made of a file must be written back as one that has no mistake and means the same.
extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::cabinet;
    const Settings settings = parse_settings(waka::clean_text({data, size}), "fuzz").settings;
    const ParsedSettings again = parse_settings(format_settings(settings), "again");
    if (!again.mistakes.empty() || again.settings != settings) std::abort();
    return 0;
}

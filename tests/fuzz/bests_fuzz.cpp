#include <cstdlib>

#include "cabinet/practice/level_bests.hpp"
#include "host/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::cabinet;
    const auto bests = parse_bests(waka::clean_text({data, size}));
    if (bests && parse_bests(format_bests(*bests)) != bests) std::abort();
    return 0;
}

#include <cstdlib>

#include "base/text.hpp"
#include "cabinet/high_score.hpp"
#include "host/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::cabinet;
    const auto score = parse_score_file(waka::clean_text({data, size}));
    if (score && (*score < 0 || parse_score_file(format_score_file(*score)) != score)) std::abort();
    return 0;
}

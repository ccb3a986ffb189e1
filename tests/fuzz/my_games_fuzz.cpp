#include <cstdlib>

#include "cabinet/library/my_games.hpp"
#include "host/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::cabinet;
    const auto my_games = parse_my_games(waka::clean_text({data, size}));
    if (my_games && parse_my_games(format_my_games(*my_games)) != my_games) std::abort();
    return 0;
}

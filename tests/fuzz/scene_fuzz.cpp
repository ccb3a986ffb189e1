#include "base/error.hpp"
#include "base/text.hpp"
#include "cabinet/lab/sandbox.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka;
    try {
        const std::vector<std::string_view> lines = split(text_of({data, size}), '\n');
        cabinet::parse_scene(1, std::vector<std::string>(lines.begin(), lines.end()), "fuzz");
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}

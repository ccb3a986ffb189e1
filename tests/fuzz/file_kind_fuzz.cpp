#include "host/file_kind.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    for (const char* name : {"a", "a.6e", "a.trace"}) waka::describe(waka::kind_of(name, {data, size}, size));
    return 0;
}

// Stands in for libFuzzer: feeds each file of a corpus folder to the target once.
#include <fmt/format.h>

#include "host/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size);

int main(int argc, char** argv) {
    int count = 0;
    for (const char* folder : std::span(argv, argc).subspan(1)) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const waka::Bytes bytes = waka::read_file(entry.path(), 16 * waka::kMiB);
            LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
            ++count;
        }
    }
    fmt::print("replayed {} inputs\n", count);
    return count > 0 ? 0 : 1;
}

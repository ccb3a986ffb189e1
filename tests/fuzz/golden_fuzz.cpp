#include <cstdlib>
#include <sstream>

#include "base/error.hpp"
#include "regress/checks/golden_readers.hpp"

namespace {

void read_as_trace(std::streambuf& bytes) {
    waka::regress::TraceReader reader(bytes, "fuzz.trace");
    while (const auto trace = reader.next()) {
        if (waka::regress::parse_trace_line(trace->line()) != trace) std::abort();
    }
}

void read_as_sound(std::streambuf& bytes) {
    waka::regress::WavReader reader(bytes, "fuzz.wav");
    for (waka::u64 done = 0; done < reader.sample_count(); done += waka::board::kSamplesPerFrame)
        reader.next_frame();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    for (const auto read : {read_as_trace, read_as_sound}) {
        std::stringbuf bytes{std::string(waka::text_of({data, size}))};
        try {
            read(bytes);
        } catch (const waka::UserError&) {
            continue;
        }
    }
    return 0;
}

#include <cstdlib>

#include "base/error.hpp"
#include "host/text.hpp"
#include "search/resume_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::search;
    const std::string text = waka::clean_text({data, size});
    // With its checksum mended, a mutation gets as far as the fields.
    for (const std::string& file : {text, with_checksum(text.substr(0, text.rfind("crc ")))}) {
        SavedSearch saved;
        try {
            saved = parse_saved_search(file, "fuzz");
        } catch (const waka::UserError&) {
            continue;
        }
        if (parse_saved_search(format_saved_search(saved), "fuzz") != saved) std::abort();
    }
    return 0;
}

#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"
#include "regress/checks/kinds.hpp"
#include "regress/reports/markup.hpp"
#include "regress/reports/reports.hpp"
#include "regress/test_file.hpp"

/// A file is refused in words that a report can hold, or else expects something that can be checked.
extern "C" int LLVMFuzzerTestOneInput(const waka::u8* data, std::size_t size) {
    using namespace waka::regress;
    try {
        const TestFile test = parse_test_file(waka::clean_text({data, size}), "fuzz.toml");
        if (test.expectations.empty()) std::abort();
        for (const Expectation& each : test.expectations) {
            if (find_kind(each.kind) == nullptr || (each.from && each.to && *each.from > *each.to))
                std::abort();
        }
    } catch (const waka::UserError& error) {
        if (escape_markup(error.what()).find('<') != std::string::npos) std::abort();
    }
    return 0;
}

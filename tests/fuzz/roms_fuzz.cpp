// Any bytes as an archive or flat image, and as the names and sizes of a dump's files.
#include "base/text.hpp"
#include "roms/report.hpp"

namespace {

using namespace waka;

void describe(const roms::Inventory& inventory) {
    if (inventory.sets.empty()) return;
    roms::verdict_text(inventory);
    roms::verdict_json(inventory);
    roms::runnable_set(inventory);
}

/// An archive's checksums stop nearly every mutation, so lines of `NAME SIZE FILL` reach the matcher
/// directly.
roms::Dump dump_from_listing(std::string_view listing) {
    roms::Dump dump("/nonexistent/dump");
    for (const std::string_view line : split(listing.substr(0, 2 * kKiB), '\n')) {
        const std::vector<std::string_view> words = split_words(line);
        if (words.size() != 3) continue;
        roms::DumpFile file{.name = std::string(words[0]), .size = parse_digits(words[1], 10).value_or(0)};
        for (u64 i = 0; roms::Dump::is_chip_size(file.size) && i < file.size; ++i) {
            file.contents.push_back(words[2][i % words[2].size()]);
        }
        dump.add(std::move(file));
    }
    return dump;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    const ByteView bytes(data, size);
    try {
        if (text_of(bytes).starts_with("listing")) {
            describe(roms::recognise(dump_from_listing(text_of(bytes)), nullptr, {}));
        } else {
            describe(roms::inventory_of({.roms = "/nonexistent/dump"}, bytes));
        }
    } catch (const UserError&) {
        // A refusal is a right answer.
    }
    return 0;
}

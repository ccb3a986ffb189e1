#include "base/text.hpp"
#include "debug/commands/commands.hpp"

using namespace waka;

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    static const roms::RomSet set = roms::load({});
    static const auto chips = std::make_shared<board::Roms>(set.image);
    constexpr int kMostSlices = 3;
    constexpr std::size_t kMostLines = 32;

    replay::Timeline timeline(
        board::Machine(chips, size % 2 == 0 ? board::Timing::Board : board::Timing::Mame));
    debug::Engine engine(timeline, {set});
    const auto lines = split(text_of({data, size}), '\n');
    for (const std::string_view line : std::span(lines).first(std::min(lines.size(), kMostLines))) {
        (void)debug::complete(engine, line);
        const debug::Command* command = debug::command_of(line);
        if (command != nullptr && command->operand == debug::Command::Operand::File)
            continue;  // leave the disk alone
        debug::execute(engine, line);
        for (int slice = 0; slice < kMostSlices; ++slice) engine.advance({});
        engine.interrupt();
    }
    return 0;
}

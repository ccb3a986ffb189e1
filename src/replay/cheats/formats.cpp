#include "replay/cheats/formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "host/text.hpp"
#include "replay/script.hpp"

namespace waka::replay {
namespace {

std::string tidy_name(std::string_view name) {
    constexpr std::size_t kLongestName = 200;
    return printable(fmt::to_string(fmt::join(split_words(name.substr(0, kLongestName)), " ")));
}

}  // namespace

void CheatList::refuse(std::string_view cause, std::string_view remedy) const {
    throw UserError(line == 0 ? std::string(file_) : place_of(file_, line), cause, remedy);
}

void CheatList::start_cheat(std::string_view name) {
    if (cheats_.size() == kMaxCheats)
        refuse(fmt::format("passes the limit of {} cheats", kMaxCheats), "Give the file for one game.");
    cheats_.push_back({tidy_name(name)});
}

void CheatList::start_option(std::string_view name) {
    if (++options_ > kMaxWritesInCheatFile)
        refuse(fmt::format("passes the limit of {} options", kMaxWritesInCheatFile),
               "Give the file for one game.");
    if (cheats_.back().options.size() > kMaxCheatOptions)
        return give_up(fmt::format("it has over {} options", kMaxCheatOptions));
    cheats_.back().options.push_back({tidy_name(name)});
}

void CheatList::write(u64 address, u64 value, int bytes, bool once) {
    writes_ += bytes;
    if (writes_ > kMaxWritesInCheatFile)
        refuse(fmt::format("passes the limit of {} writes", kMaxWritesInCheatFile),
               "Give the file for one game.");
    for (int i = 0; i < bytes; ++i, ++address, value >>= 8) {
        if (address > 0xffff ||
            (board::is_on_shared_bus(address) && board::region_of(address).on_write == board::Device::None))
            return give_up(fmt::format("the board has nothing at {:04x}", address));
        CheatWrites& writes = cheats_.back().options.back().writes;
        (once && board::is_on_shared_bus(address) ? writes.once : writes.held)
            .push_back({static_cast<u16>(address), static_cast<u8>(value)});
        if (writes.size() > kMaxCheatWrites) give_up(fmt::format("it has over {} writes", kMaxCheatWrites));
    }
}

void CheatList::give_up(std::string_view reason) {
    if (cheats_.back().unsupported.empty()) cheats_.back().unsupported = printable(reason);
}

std::vector<Cheat> CheatList::finish() {
    for (Cheat& cheat : cheats_) {
        std::erase_if(cheat.options, [&](const Cheat::Option& option) {
            return option.writes.size() == 0 || !cheat.unsupported.empty();
        });
    }
    std::erase_if(cheats_,
                  [](const Cheat& cheat) { return cheat.options.empty() && cheat.unsupported.empty(); });
    line = 0;
    if (cheats_.empty())
        refuse("holds no cheats", "Give FBNeo's .ini, RetroArch's .cht or MAME's .xml for this game.");
    return std::move(cheats_);
}

}  // namespace waka::replay

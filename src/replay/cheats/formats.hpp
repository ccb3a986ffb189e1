#pragma once

#include <string_view>
#include <vector>

#include "replay/cheats/cheat.hpp"

namespace waka::replay {

/// Gathers what a reader finds, within the limits.
class CheatList {
public:
    explicit CheatList(std::string_view file) : file_(file) {}

    void start_cheat(std::string_view name);
    void start_option(std::string_view name);
    /// To the latest option. It is little-endian.
    void write(u64 address, u64 value, int bytes, bool once);
    /// The latest cheat. The first reason is kept.
    void give_up(std::string_view reason);
    [[nodiscard]] bool has_given_up() const { return !cheats_.back().unsupported.empty(); }
    [[nodiscard]] bool empty() const { return cheats_.empty(); }
    [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const;

    /// Without the options that write nothing, such as "Disabled", and the headings between the cheats.
    std::vector<Cheat> finish();

    std::size_t line = 0;  // that is being read, or 0

private:
    std::string_view file_;
    std::vector<Cheat> cheats_;
    std::size_t writes_ = 0, options_ = 0;
};

void read_fbneo_cheats(std::string_view text, CheatList& list);
void read_retroarch_cheats(std::string_view text, CheatList& list);
void read_mame_cheats(ByteView contents, std::string_view file, CheatList& list);

}  // namespace waka::replay

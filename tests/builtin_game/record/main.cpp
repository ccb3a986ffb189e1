// Usage: waka_record_game two-levels|pass-through > FILE.input
// Plays the built-in game and prints the recording. README.md, a folder up, says when that is needed.

#include <iostream>

#include "builtin_game/bot.hpp"
#include "replay/script.hpp"
#include "roms/rom_set.hpp"

int main(int argc, char** argv) {
    using namespace waka;
    const std::string_view goal = argc == 2 ? argv[1] : "";
    if (goal != "two-levels" && goal != "pass-through") {
        std::cerr << "Usage: waka_record_game two-levels|pass-through > FILE.input\n";
        return 2;
    }

    std::vector<board::Buttons> frames(660);
    std::fill_n(frames.begin() + 400, 5, board::button::kCoin1);
    std::fill_n(frames.begin() + 450, 5, board::button::kStart1);
    test::Arcade arcade;
    for (const board::Buttons held : frames) arcade.run(1, held);
    const auto played =
        goal == "two-levels" ? test::clear_levels(arcade, 2) : test::pass_through_a_ghost(arcade);
    frames.insert(frames.end(), played.begin(), played.end());

    replay::Script script;
    script.set = "builtin";
    script.program_crc = roms::load({}).program_crc;
    script.frames = frames.size();
    for (u64 frame = 1; frame < frames.size(); ++frame) {
        if (frames[frame] != frames[frame - 1]) script.inputs.push_back({frame, replay::Hold{frames[frame]}});
    }
    std::cout << replay::format_script(script);
}

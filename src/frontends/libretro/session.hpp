#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "board/machine.hpp"
#include "cabinet/controls/panel.hpp"
#include "cabinet/sound/amplifier.hpp"
#include "frontends/libretro/score_keeper.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "roms/rom_set.hpp"

namespace waka::libretro {

constexpr int kPads = 2;
constexpr int kOverlayScale = 3;

/// What the core options ask for.
struct Choices {
    board::Timing timing = board::Timing::Board;  // from the next power-on
    board::Switches dsw = board::kDefaultDsw;
    bool overlay = false;
    bool cocktail = false;
    bool service = false;
    bool high_scores = true;

    [[nodiscard]] int scale() const { return overlay ? kOverlayScale : 1; }
};

struct Pad {
    board::Buttons held = 0;  // its directions are those of stick 1, whichever pad it is
    double x = 0, y = 0;      // the analogue stick
};

/// All that lies outside the board and still shapes later frames, and so belongs in a state.
struct Peripherals {
    std::array<cabinet::AnalogueStick, kPads> analogue_sticks;
    cabinet::Panel panel;
    cabinet::Amplifier amplifier;
    ghosts::Lab lab;

    void visit(auto& fields) { fields(analogue_sticks, panel, amplifier, lab); }
};

/// One loaded game: pads in, picture and sound out.
class Session {
public:
    Session(roms::RomSet set, const Choices& choices);

    [[nodiscard]] const roms::RomSet& set() const { return set_; }
    [[nodiscard]] const Choices& choices() const { return choices_; }
    [[nodiscard]] int turn() const { return machine_.roms().turn(); }
    void choose(const Choices& choices) { choices_ = choices; }

    /// Both throw a UserError if the score's file cannot be used.
    void keep_high_score_in(const Path& folder) { score_.emplace(folder, set_.program_crc); }
    void save_high_score() {
        if (score_) score_->save();
    }

    void power_cycle();
    void run_frame(const std::array<Pad, kPads>& pads);

    /// The last frame as XRGB words, at `choices().scale()` times the board's size, turned as the game's
    /// monitor stands.
    std::span<const u32> draw();

    /// The last frame's sound, left and right in turn.
    [[nodiscard]] std::span<const i16> sound() const { return stereo_; }

    /// 4000-4fff, which cheats may write between frames. It stays in one place.
    std::span<u8> ram();

    [[nodiscard]] Bytes save() const;

    /// Throws a UserError, and changes nothing, unless this is a whole state of this program.
    void load(ByteView bytes);

private:
    board::Buttons held_on(const std::array<Pad, kPads>& pads);
    void amplify();

    roms::RomSet set_;
    Choices choices_;
    board::Machine machine_;
    Peripherals peripherals_;
    std::optional<ghosts::Aims> aims_;  // watched only for the overlay
    ghosts::Forecast forecast_;
    std::optional<ScoreKeeper> score_;
    std::vector<u32> pixels_;
    std::array<i16, 2 * board::kSamplesPerFrame> stereo_{};
};

}  // namespace waka::libretro

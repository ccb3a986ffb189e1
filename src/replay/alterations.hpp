#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "replay/event.hpp"

namespace waka::replay {

/// What has been done to a board that lasts and yet is no part of its State: edited chips, frozen bytes,
/// cheats and the starting level. It is a value that a snapshot keeps, so going back undoes them.
class Alterations {
public:
    explicit Alterations(const board::Machine& machine);

    /// Tell it of every change. Each bool says that the machine needs `running_image` and `pokes` anew.
    bool note(const Change& change, const board::Machine& machine);
    bool note_reset();
    /// Before each frame, after its inputs. It makes the cheats' single writes, and those for the level.
    bool start_frame(board::Machine& machine);

    /// With the edits, and without the cheats.
    [[nodiscard]] const board::RomImage& image() const { return *image_; }
    [[nodiscard]] const std::vector<Poke>& frozen() const { return frozen_; }
    [[nodiscard]] const SetCheats& cheats() const { return *chosen_; }
    [[nodiscard]] std::optional<int> start_level() const { return start_level_; }
    [[nodiscard]] bool has_waiting_cheats() const { return in_force_->on != chosen_->on; }
    /// A self-test runs with interrupts off, so it is over once the program has been taking them for a while.
    /// A program that never does is given three times as long as the original's takes.
    [[nodiscard]] bool is_past_self_test() const {
        return frames_with_interrupts_ == kFramesToTrust || frames_since_reset_ == kLongestSelfTest;
    }

    /// What brings a loaded state's machine, which has those ROMs, to the same.
    [[nodiscard]] std::vector<Change> changes_from(const board::RomImage& original) const;

    [[nodiscard]] const board::RomImage& running_image() const { return cheated_ ? *cheated_ : *image_; }
    /// For the start of each frame.
    [[nodiscard]] std::vector<Poke> pokes() const;

    static constexpr int kLongestSelfTest = 900;

private:
    static constexpr int kFramesToTrust = 16;

    void choose(const SetCheats& cheats);
    [[nodiscard]] std::vector<Poke> held_by_cheats() const;
    void apply_rom_cheats();

    std::shared_ptr<const board::RomImage> image_, cheated_;
    std::vector<Poke> frozen_;  // by address, without mirrors
    std::shared_ptr<const SetCheats> chosen_, in_force_;
    std::vector<CheatWrites> unfired_;  // those whose single writes are still to be made
    std::optional<int> start_level_;
    int frames_since_reset_ = 0, frames_with_interrupts_ = 0;
};

}  // namespace waka::replay

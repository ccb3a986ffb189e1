#include "frontends/libretro/score_keeper.hpp"

#include "base/crc32.hpp"

namespace waka::libretro {

ScoreKeeper::ScoreKeeper(const Path& folder, u32 program_crc)
    : file_(folder / cabinet::score_file_name(program_crc)),
      saved_(cabinet::read_score_file(file_)),
      score_(saved_) {}

bool ScoreKeeper::was_played(const board::State& state) const {
    return state.frame == 0 || ram_sums_[state.frame % kFramesRemembered] == crc32_of(state.ram);
}

void ScoreKeeper::before_frame(board::Machine& machine) {
    if (!was_played(machine.state())) score_.start_at(machine.state(), false);
    for (const replay::Poke& poke : score_.pokes_due(machine.state())) replay::perform(poke, machine);
}

void ScoreKeeper::after_frame(const board::State& state) {
    score_.frame_ended(state);
    ram_sums_[state.frame % kFramesRemembered] = crc32_of(state.ram);
}

void ScoreKeeper::jumped_to(const board::State& state) { score_.jumped_to(state); }

void ScoreKeeper::save() {
    if (score_.best() <= saved_) return;
    saved_ = score_.best();
    cabinet::raise_score_file(file_, saved_, OutputFile::Sync::No);
}

}  // namespace waka::libretro

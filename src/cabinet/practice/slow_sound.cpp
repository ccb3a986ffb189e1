#include "cabinet/practice/slow_sound.hpp"

namespace waka::cabinet {

void SlowSound::sustain(const board::Machine& machine) {
    board::State scratch{.timing = machine.state().timing};
    scratch.sound = chip_;
    scratch.sound.clock = 0;
    scratch.sound.registers = machine.state().sound.registers;
    scratch.sound.enabled = machine.state().sound.enabled;
    board::Synthesizer(scratch, machine.roms().waves, &track_, false).finish_frame();
    chip_ = scratch.sound;
}

}  // namespace waka::cabinet

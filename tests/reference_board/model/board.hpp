#pragma once

#include <optional>

#include "reference_board/model/beam.hpp"
#include "reference_board/model/wsg.hpp"
#include "z80/registers.hpp"

/// A second, slow implementation of docs/hardware.md, to check `--timing board` against. Every part runs in
/// every T-state. It uses the CPU of src/z80, and must never use anything of src/board.
namespace waka::reference {

struct Write {
    u64 t;
    u16 address;
    u8 data;
};

/// What a frame gave, and what happened in it, so that a test can tell what its program exercised.
struct Frame {
    Bytes ram;      // 4000-47ff, 4c00-4fff, 5060-506f
    Bytes picture;  // upright RGB
    std::vector<i16> samples;
    std::vector<Write> shared_writes;
    int interrupts = 0;
    int shared_fetches = 0;  // of opcodes
    bool began_with_reset = false;
};

class Board {
public:
    explicit Board(const Chips& chips) : memory_{chips} {}

    /// IN0 in the low byte and IN1 in the high one; 1 is pressed.
    void set_buttons(u16 held);
    Frame run_frame();

    [[nodiscard]] const z80::Registers& registers() const { return registers_; }
    [[nodiscard]] u64 clock() const { return t_; }

private:
    class Pins;

    void tick(std::optional<Write> write = std::nullopt);
    void raise_vblank();
    void reset();

    z80::Registers registers_;
    MemoryMap memory_;
    Beam beam_;
    Wsg wsg_;
    u64 t_ = 0;  // the T-state that the next tick runs
    u64 next_vblank_ = kFrameTStates;
    u8 vector_ = 0;
    bool interrupt_flip_flop_ = false;
    bool interrupt_sampled_ = false;  // as the last T-state began
    bool reset_due_ = false;
    Frame frame_;
};

}  // namespace waka::reference

#include "reference_board/model/board.hpp"

#include <utility>

#include "z80/cpu.hpp"

namespace waka::reference {

/// The Z80's machine cycles, a tick for each T-state. Inlining them into every opcode would only slow the
/// build.
class Board::Pins {
public:
    explicit Pins(Board& board) : board_(board) {}

    [[gnu::noinline]] u8 fetch(u16 address) {
        if (is_shared(address)) ++board_.frame_.shared_fetches;
        const u8 opcode = read(address);
        idle(1);  // the rest of the refresh
        return opcode;
    }

    u8 operand(u16 address) { return read(address); }

    [[gnu::noinline]] u8 read(u16 address) {
        idle(1);                                            // T1
        if (is_shared(address) && !cpu_has_bus()) idle(1);  // T2 was the video's, so a wait state follows
        idle(1);
        const u8 data = board_.memory_.read(address);
        idle(1);  // T3
        return data;
    }

    /// The strobe spans T2 and T3. One of them is the CPU's, so a write never waits.
    [[gnu::noinline]] void write(u16 address, u8 data) {
        idle(1);
        for (int strobe = 0; strobe < 2; ++strobe) {
            board_.tick(cpu_has_bus() ? std::optional(Write{board_.t_, address, data}) : std::nullopt);
        }
    }

    u8 in(u16 /*port*/) {
        idle(4);
        return 0;
    }

    void out(u16 /*port*/, u8 data) {
        idle(4);
        board_.vector_ = data;
    }

    u8 acknowledge() {
        idle(6);
        ++board_.frame_.interrupts;
        return board_.vector_;
    }

    [[gnu::noinline]] void idle(int t_states) {
        for (int i = 0; i < t_states; ++i) board_.tick();
    }

private:
    [[nodiscard]] bool cpu_has_bus() const { return board_.t_ % 2 == 0; }

    Board& board_;
};

/// One T-state of the whole board.
void Board::tick(std::optional<Write> write) {
    interrupt_sampled_ = interrupt_flip_flop_;
    if (t_ > 0 && t_ % kFrameTStates == 0) raise_vblank();
    if (write) {
        memory_.write(write->address, write->data);
        if (is_shared(write->address)) frame_.shared_writes.push_back(*write);
    }
    if (!memory_.interrupt_on()) interrupt_flip_flop_ = false;
    beam_.tick(t_, memory_);
    wsg_.tick(t_, memory_);
    ++t_;
}

void Board::raise_vblank() {
    if (memory_.interrupt_on()) interrupt_flip_flop_ = true;
    if (++memory_.watchdog_count == 16) reset_due_ = true;
}

void Board::reset() {
    z80::Registers& r = registers_;
    r.pc = r.wz = 0;
    r.i = r.r = r.im = r.last_op = 0;
    r.iff1 = r.iff2 = r.halted = false;
    memory_.latch = {};
    memory_.watchdog_count = 0;
    interrupt_flip_flop_ = false;
}

void Board::set_buttons(u16 held) {
    memory_.in0 = ~z80::low_byte(held);
    memory_.in1 = ~z80::high_byte(held);
}

Frame Board::run_frame() {
    frame_ = {.began_with_reset = std::exchange(reset_due_, false)};
    if (frame_.began_with_reset) reset();

    // A frame ends with the first instruction that can have seen its VBLANK.
    Pins pins(*this);
    while (t_ < next_vblank_ + 2) {
        const bool interrupt = interrupt_sampled_ && interrupt_flip_flop_ && registers_.accepts_interrupt();
        z80::Cpu(registers_, pins).step(interrupt);
    }
    next_vblank_ += kFrameTStates;

    for (const ByteView part : {ByteView(memory_.tile_codes), ByteView(memory_.tile_colours),
                                ByteView(memory_.work_ram), ByteView(memory_.sprite_xy)}) {
        frame_.ram.insert(frame_.ram.end(), part.begin(), part.end());
    }
    frame_.picture = beam_.picture();
    frame_.samples = wsg_.take_samples(kFrameTStates / 32);
    return std::move(frame_);
}

}  // namespace waka::reference

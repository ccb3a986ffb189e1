#include "z80_checker/cpm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "base/error.hpp"
#include "z80_checker/plain_machine.hpp"

namespace waka::z80_checker {
namespace {

constexpr u16 kProgramStart = 0x0100;
constexpr u16 kTopOfMemory = 0xfffe;  // holds the return address, 0
constexpr std::size_t kLargestProgram = kTopOfMemory - kProgramStart;
constexpr u8 kRetOpcode = 0xc9;

constexpr u64 kTStatesBetweenLoopChecks = 100'000'000;
// R must come round too, which can take 128 passes of a loop.
constexpr int kStepsInLoopCheck = 128 * 128;

class CpmSession {
public:
    explicit CpmSession(const Path& file) : file_(file.string()) {
        const Bytes program = read_file(file, kLargestProgram);
        if (program.empty()) fail("is empty", "Give a CP/M program, such as zexdoc.com.");
        std::ranges::copy(program, machine_.memory.begin() + kProgramStart);
        machine_.predecode(kProgramStart, program.size());
        // Programs take the word after the BDOS entry for the top of their stack.
        machine_.memory[PlainMachine::kBdosEntry] = kRetOpcode;
        machine_.memory[PlainMachine::kBdosEntry + 1] = z80::low_byte(kTopOfMemory);
        machine_.memory[PlainMachine::kBdosEntry + 2] = z80::high_byte(kTopOfMemory);
        machine_.registers.pc = kProgramStart;
        machine_.registers.sp = kTopOfMemory;
    }

    void run(u64 limit) {
        for (u64 next_check = 0; !ended();) {
            if (machine_.clock >= limit) {
                fail(fmt::format("is still running at {:04x} after {} T-states", pc(), machine_.clock),
                     "If it needs longer, raise --max-t-states.");
            }
            if (machine_.clock >= next_check) {
                refuse_endless_loop();
                next_check = machine_.clock + kTStatesBetweenLoopChecks;
            }
            if (pc() == PlainMachine::kBdosEntry) call_bdos();
            machine_.run_until(std::min(limit, next_check));
            if (machine_.registers.halted) {
                fail(fmt::format("halts at {:04x}, and no interrupt will come", static_cast<u16>(pc() - 1)),
                     kHowToEnd);
            }
        }
        end_line();
        fmt::print("T-states: {}\n", machine_.clock);
    }

private:
    static constexpr std::string_view kHowToEnd = "End the program with a jump to 0.";

    [[nodiscard]] u16 pc() const { return machine_.registers.pc; }

    /// BDOS function 0 is the same as a jump to 0.
    [[nodiscard]] bool ended() const {
        return pc() == 0 || (pc() == PlainMachine::kBdosEntry && machine_.registers.c == 0);
    }

    void call_bdos() {
        const z80::Registers& registers = machine_.registers;
        if (registers.c == 2) {
            print(std::string(1, static_cast<char>(registers.e)));
        } else if (registers.c == 9) {
            print(string_at(registers.de()));
        } else {
            fail(fmt::format("calls BDOS function {}", registers.c),
                 "Only 2 (print a character), 9 (print a string) and 0 (end) are provided.");
        }
    }

    std::string string_at(u16 address) {
        std::string text;
        for (u16 at = address; machine_.memory[at] != '$'; ++at) {
            text += static_cast<char>(machine_.memory[at]);
            if (text.size() == machine_.memory.size()) {
                fail(fmt::format("prints a string at {:04x} that has no end", address), "End it with `$`.");
            }
        }
        return text;
    }

    /// Nothing comes in from outside, so a machine that returns to a state will do so for ever.
    void refuse_endless_loop() {
        PlainMachine ahead = machine_;
        for (int step = 0; step < kStepsInLoopCheck; ++step) {
            ahead.run_until(0);
            if (ahead.registers.halted || ahead.registers.pc == 0) return;
            if (ahead.registers.pc == PlainMachine::kBdosEntry && ahead.registers.c == 0) return;
            if (ahead.registers == machine_.registers && ahead.memory == machine_.memory) {
                fail(fmt::format("loops for ever at {:04x}", pc()), kHowToEnd);
            }
        }
    }

    void print(std::string_view text) {
        if (text.empty()) return;
        std::fwrite(text.data(), 1, text.size(), stdout);
        // An exerciser names each test, then works on it for seconds.
        std::fflush(stdout);
        line_is_open_ = text.back() != '\n';
    }

    void end_line() {
        if (line_is_open_) print("\n");
    }

    [[noreturn]] void fail(std::string_view cause, std::string_view remedy) {
        end_line();
        throw UserError(file_, cause, remedy);
    }

    std::string file_;
    PlainMachine machine_;
    bool line_is_open_ = false;
};

}  // namespace

void run_cpm_program(const Path& file, u64 limit) { CpmSession(file).run(limit); }

}  // namespace waka::z80_checker

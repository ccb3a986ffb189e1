#include "z80/disassembler.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <string_view>

namespace waka::z80 {
namespace {

using Flow = Instruction::Flow;
using Names = std::array<std::string_view, 8>;

constexpr Names kRegisterNames = {"b", "c", "d", "e", "h", "l", "(hl)", "a"};
constexpr Names kConditionNames = {"nz", "z", "nc", "c", "po", "pe", "p", "m"};
constexpr Names kArithmeticNames = {"add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp "};
constexpr Names kShiftNames = {"rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"};
constexpr Names kAccumulatorNames = {"rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf"};
constexpr Names kInterruptModeNames = {"im 0", "im 0", "im 1", "im 2", "im 0", "im 0", "im 1", "im 2"};
constexpr Names kSpecialLoadNames = {"ld i,a", "ld r,a", "ld a,i", "ld a,r", "rrd", "rld"};
constexpr std::array<std::array<std::string_view, 4>, 4> kBlockNames = {{
    {"ldi", "cpi", "ini", "outi"},
    {"ldd", "cpd", "ind", "outd"},
    {"ldir", "cpir", "inir", "otir"},
    {"lddr", "cpdr", "indr", "otdr"},
}};

constexpr int kMemoryOperand = 6;
// A 16-bit constant below this is far more often a count than an address, so it stays a number.
constexpr u16 kLeastNamedConstant = 0x100;

/// An opcode's bits as `xxyyyzzz`, with `yyy` also read as `ppq`.
struct OpcodeFields {
    explicit OpcodeFields(u8 opcode)
        : x(opcode >> 6), y(opcode >> 3 & 7), z(opcode & 7), p(y >> 1), q((y & 1) != 0) {}

    int x, y, z, p;
    bool q;
};

class TextDecoder {
public:
    TextDecoder(u16 address, const ReadByte& read, const NameAddress& name)
        : start_(address), read_(read), name_(name) {}

    Instruction decode() {
        u8 opcode = next_byte();
        for (; opcode == 0xdd || opcode == 0xfd; opcode = next_byte()) {
            if (length_ > 0xffff) return {.text = fmt::format("db ${:02x}", read_(start_))};  // all of memory
            hl_ = opcode == 0xdd ? "ix" : "iy";
        }
        result_.text = opcode == 0xcb ? bit_page() : opcode == 0xed ? extended_page() : main_page(opcode);
        result_.length = length_;
        return result_;
    }

private:
    // Operands. No instruction's text takes two of these in one expression, since their order matters.

    u8 next_byte() { return read_(static_cast<u16>(start_ + length_++)); }

    u16 next_word() {
        const u8 low = next_byte();
        return static_cast<u16>(next_byte() << 8 | low);
    }

    [[nodiscard]] bool indexed() const { return hl_ != "hl"; }

    [[nodiscard]] std::string address_text(u16 address) const {
        const std::string name = name_ ? name_(address) : "";
        return name.empty() ? fmt::format("${:04x}", address) : name;
    }

    std::string byte_constant() { return fmt::format("${:02x}", next_byte()); }

    std::string word_constant() {
        const u16 value = next_word();
        return value < kLeastNamedConstant ? fmt::format("${:04x}", value) : address_text(value);
    }

    std::string direct() { return "(" + address_text(next_word()) + ")"; }

    std::string operand(int number) {
        if (!indexed() || number < 4 || number == 7) return std::string(kRegisterNames[number]);
        if (number != kMemoryOperand) return fmt::format("{}{}", hl_, kRegisterNames[number]);
        const int offset = static_cast<i8>(next_byte());  // NOLINT(bugprone-signed-char-misuse)
        return fmt::format("({}{}${:02x})", hl_, offset < 0 ? '-' : '+', std::abs(offset));
    }

    [[nodiscard]] std::string pair(int number, std::string_view last = "sp") const {
        return std::string(std::array<std::string_view, 4>{"bc", "de", hl_, last}[number]);
    }

    // Changes of flow.

    std::string with_flow(Flow flow, std::string_view text) {
        result_.flow = flow;
        return std::string(text);
    }

    std::string condition(int number) {
        result_.conditional = true;
        return std::string(kConditionNames[number]);
    }

    std::string branch(Flow flow, const std::string& head, u16 target) {
        result_.target = target;
        return with_flow(flow, head + address_text(target));
    }

    std::string relative(const std::string& head) {
        const auto offset = static_cast<i8>(next_byte());
        return branch(Flow::Jump, head, static_cast<u16>(start_ + length_ + offset));
    }

    // Opcodes.

    std::string main_page(u8 opcode) {
        const OpcodeFields op(opcode);
        switch (op.x) {
            case 0: return first_quarter(op);
            case 1: return opcode == 0x76 ? with_flow(Flow::Halt, "halt") : move(op.y, op.z);
            case 2: return std::string(kArithmeticNames[op.y]) + operand(op.z);
            default: return last_quarter(op);
        }
    }

    /// Beside (ix+d), H and L keep their own meaning.
    std::string move(int to, int from) {
        if (to == kMemoryOperand) return fmt::format("ld {},{}", operand(to), kRegisterNames[from]);
        if (from == kMemoryOperand) return fmt::format("ld {},{}", kRegisterNames[to], operand(from));
        return fmt::format("ld {},{}", operand(to), operand(from));
    }

    static std::string load(bool into_register, const std::string& reg, const std::string& memory) {
        return into_register ? "ld " + reg + "," + memory : "ld " + memory + "," + reg;
    }

    std::string first_quarter(OpcodeFields op) {
        switch (op.z) {
            case 0: return relative_group(op.y);
            case 1:
                return op.q ? "add " + pair(2) + "," + pair(op.p)
                            : "ld " + pair(op.p) + "," + word_constant();
            case 2:
                return load(op.q, op.p == 2 ? pair(2) : "a", op.p < 2 ? "(" + pair(op.p) + ")" : direct());
            case 3: return (op.q ? "dec " : "inc ") + pair(op.p);
            case 4: return "inc " + operand(op.y);
            case 5: return "dec " + operand(op.y);
            case 6: {
                const std::string destination = operand(op.y);
                return "ld " + destination + "," + byte_constant();
            }
            default: return std::string(kAccumulatorNames[op.y]);
        }
    }

    std::string relative_group(int y) {
        switch (y) {
            case 0: return "nop";
            case 1: return "ex af,af'";
            case 2: result_.conditional = true; return relative("djnz ");
            case 3: return relative("jr ");
            default: return relative("jr " + condition(y - 4) + ",");
        }
    }

    std::string last_quarter(OpcodeFields op) {
        switch (op.z) {
            case 0: return with_flow(Flow::Return, "ret " + condition(op.y));
            case 1: return op.q ? return_group(op.p) : "pop " + pair(op.p, "af");
            case 2: return branch(Flow::Jump, "jp " + condition(op.y) + ",", next_word());
            case 3: return control_group(op.y);
            case 4: return branch(Flow::Call, "call " + condition(op.y) + ",", next_word());
            case 5: return op.q ? branch(Flow::Call, "call ", next_word()) : "push " + pair(op.p, "af");
            case 6: return std::string(kArithmeticNames[op.y]) + byte_constant();
            default:
                result_.target = static_cast<u16>(op.y * 8);
                return with_flow(Flow::Call, fmt::format("rst ${:02x}", op.y * 8));
        }
    }

    std::string return_group(int p) {
        switch (p) {
            case 0: return with_flow(Flow::Return, "ret");
            case 1: return "exx";
            case 2: return with_flow(Flow::Jump, "jp (" + pair(2) + ")");
            default: return "ld sp," + pair(2);
        }
    }

    std::string control_group(int y) {
        switch (y) {
            case 0: return branch(Flow::Jump, "jp ", next_word());
            case 2: return "out (" + byte_constant() + "),a";
            case 3: return "in a,(" + byte_constant() + ")";
            case 4: return "ex (sp)," + pair(2);
            case 5: return "ex de,hl";
            case 6: return "di";
            default: return "ei";
        }
    }

    /// After an index prefix the offset comes before the opcode, which names a register to get a copy.
    std::string bit_page() {
        const std::string memory = indexed() ? operand(kMemoryOperand) : "";
        const OpcodeFields op(next_byte());
        std::string operands = indexed() ? memory : std::string(kRegisterNames[op.z]);
        if (op.x == 1) return fmt::format("bit {},{}", op.y, operands);
        if (indexed() && op.z != kMemoryOperand) operands += fmt::format(",{}", kRegisterNames[op.z]);
        if (op.x == 0) return fmt::format("{} {}", kShiftNames[op.y], operands);
        return fmt::format("{} {},{}", op.x == 2 ? "res" : "set", op.y, operands);
    }

    std::string extended_page() {
        hl_ = "hl";
        const u8 opcode = next_byte();
        const OpcodeFields op(opcode);
        if (op.x == 1 && (op.z != 7 || op.y < 6)) return extended_group(op);
        if (op.x != 2 || op.y < 4 || op.z >= 4) return fmt::format("db $ed,${:02x}", opcode);
        return with_flow(op.y >= 6 ? Flow::Repeat : Flow::Next, kBlockNames[op.y - 4][op.z]);
    }

    std::string extended_group(OpcodeFields op) {
        switch (op.z) {
            case 0: return fmt::format("in {},(c)", op.y == kMemoryOperand ? "f" : kRegisterNames[op.y]);
            case 1: return fmt::format("out (c),{}", op.y == kMemoryOperand ? "0" : kRegisterNames[op.y]);
            case 2: return (op.q ? "adc hl," : "sbc hl,") + pair(op.p);
            case 3: return load(op.q, pair(op.p), direct());
            case 4: return "neg";
            case 5: return with_flow(Flow::Return, op.y == 1 ? "reti" : "retn");
            case 6: return std::string(kInterruptModeNames[op.y]);
            default: return std::string(kSpecialLoadNames[op.y]);
        }
    }

    u16 start_;
    const ReadByte& read_;
    const NameAddress& name_;
    int length_ = 0;
    std::string_view hl_ = "hl";  // or the index register that a prefix puts in its place
    Instruction result_;
};

}  // namespace

Instruction disassemble(u16 address, const ReadByte& read, const NameAddress& name) {
    return TextDecoder(address, read, name).decode();
}

}  // namespace waka::z80

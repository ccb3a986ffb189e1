#include "debug/code/code_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debug/listing.hpp"

namespace waka::debug {

class CodeMap::Tracer {
public:
    Tracer(CodeMap& map, const board::Machine& machine, const Usage& usage)
        : map_(map), machine_(machine), usage_(usage), readers_(usage.inline_data.readers()) {}

    void trace() {
        for (u32 address = 0; address < usage_.by_address.size(); ++address) {
            const Usage::Address& here = usage_.by_address[address];
            if (here.runs > 0 && here.opcode == machine_.peek(address)) take_instruction(address);
        }
        pending_.push_back(0);
        do {
            while (!pending_.empty()) {
                const u16 address = pending_.back();
                pending_.pop_back();
                take_instruction(machine_.without_mirrors(address));
            }
        } while (take_vectors() || lengthen_a_table());

        const Usage::RomBytes data = usage_.data(machine_);
        for (u32 address = 0; address < map_.kinds_.size(); ++address) {
            if (is_free(address, 1) && data[board::offset_in_bank(address)])
                map_.kinds_[address] = Kind::Data;
        }
    }

private:
    using Flow = z80::Instruction::Flow;

    [[nodiscard]] bool is_free(u32 first, int length) const {
        for (u32 address = first; address < first + length; ++address) {
            const bool is_rom = address <= map_.address_mask_ && !board::is_on_shared_bus(address);
            if (!is_rom || map_.kinds_[address] != Kind::Unknown) return false;
        }
        return true;
    }

    bool claim(u16 first, int length, Kind kind) {
        if (!is_free(first, length)) return false;
        std::fill_n(&map_.kinds_[first], length, kind == Kind::Data ? kind : Kind::Inside);
        map_.kinds_[first] = kind;
        return true;
    }

    void refer(u16 from, u16 to, Reference::Kind kind) {
        map_.references_[to].insert({kind, from});
        if (kind != Reference::Kind::Use) pending_.push_back(to);
    }

    void take_instruction(u16 address) {
        if (!is_free(address, 1)) return;
        std::optional<u16> operand;
        const z80::Instruction instruction = short_instruction_at(machine_, address, [&](u16 named) {
            operand = named;
            return std::string();
        });
        if (!claim(address, instruction.length, Kind::Code)) return;
        const u16 next = address + instruction.length;
        if (instruction.target) {
            refer(address, *instruction.target,
                  instruction.flow == Flow::Call ? Reference::Kind::Call : Reference::Kind::Jump);
        } else if (operand) {
            refer(address, *operand, Reference::Kind::Use);
        }
        note_interrupt_set_up(address, instruction);
        if (instruction.flow == Flow::Call)
            return take_what_follows(machine_.without_mirrors(*instruction.target), next);
        if (instruction.conditional || (instruction.flow != Flow::Jump && instruction.flow != Flow::Return))
            pending_.push_back(next);
    }

    void take_what_follows(u16 routine, u16 next) {
        std::optional<InlineData> data;
        if (const auto seen = usage_.inline_data.found().find(next);
            seen != usage_.inline_data.found().end()) {
            data = seen->second;
        } else if (usage_.by_address[next].runs == 0 &&
                   (tried_.insert(routine).second || readers_.contains(routine))) {
            data = try_call(routine, next);
            if (!data && readers_.contains(routine)) return;
        }
        if (!data || data->kind == InlineData::Kind::Arguments) {
            const u16 length = data ? data->length : 0;
            if (length == 0 || claim(next, length, Kind::Data)) pending_.push_back(next + length);
            return;
        }
        for (int offset = 0; offset < data->length; offset += 2) take_pointer(next + offset);
        table_ends_.push_back(next + data->length);
    }

    std::optional<InlineData> try_call(u16 routine, u16 next) {
        constexpr u16 kStack = 0x4f00;
        constexpr int kStepsToLook = 64, kStepsToFinish = 5000;
        board::State state{.timing = board::Timing::Mame, .kit = machine_.state().kit};
        state.cpu = {.sp = kStack, .pc = routine};  // A is 0, so a table is entered at its start
        state.ram[kStack & 0xfff] = z80::low_byte(next);
        state.ram[(kStack + 1) & 0xfff] = z80::high_byte(next);
        trial_.restore(state);
        InlineDataWatch watch;
        watch.enter(trial_);
        for (int steps = 0; steps < (watch.is_undecided() ? kStepsToFinish : kStepsToLook); ++steps) {
            watch.observe(trial_.step(), trial_);
            if (watch.readers().contains(routine)) readers_.insert(routine);
            if (const auto found = watch.found().find(next); found != watch.found().end())
                return found->second;
            if (trial_.state().cpu.pc == next) break;
        }
        return std::nullopt;
    }

    bool take_pointer(u16 address) {
        if (!claim(address, 2, Kind::Pointer)) return false;
        refer(address, machine_.peek_word(address), Reference::Kind::Table);
        return true;
    }

    /// A table does not say how long it is. It ends at the first word that cannot be an entry.
    bool lengthen_a_table() {
        for (; !table_ends_.empty(); table_ends_.pop_back()) {
            u16& end = table_ends_.back();
            const u16 target = machine_.peek_word(end);
            const bool may_be_code = map_.kinds_[target] == Kind::Code ||
                                     (is_free(target, 1) && machine_.peek_word(target) != 0xffff &&
                                      machine_.peek_word(target) != 0);
            const bool is_padding = target == 0 && machine_.peek_word(end + 2) == 0;
            if (!may_be_code || is_padding || map_.references_.contains(end) || !take_pointer(end)) continue;
            end += 2;
            return true;
        }
        return false;
    }

    /// `im 1`, or `ld a,N` and then `ld i,a` or `out (N),a`.
    void note_interrupt_set_up(u16 address, const z80::Instruction& instruction) {
        constexpr u16 kMode1Handler = 0x38, kLoadIFromA = 0x47ed;
        constexpr u8 kLoadA = 0x3e, kOut = 0xd3;
        if (instruction.text == "im 1") pending_.push_back(kMode1Handler);
        const bool clears_a = instruction.text == "xor a";
        if (machine_.peek(address) != kLoadA && !clears_a) return;
        const u8 value = clears_a ? 0 : machine_.peek(address + 1);
        const auto map_vector = machine_.roms().program.kit().map_vector;
        if (machine_.peek_word(address + instruction.length) == kLoadIFromA) pages_.insert(value);
        if (machine_.peek(address + instruction.length) == kOut)
            vectors_.insert(map_vector != nullptr ? map_vector(value) : value);
    }

    bool take_vectors() {
        for (const u8 page : pages_) {
            for (const u8 vector : vectors_) take_pointer(z80::word(page, vector));
        }
        return !pending_.empty();
    }

    CodeMap& map_;
    const board::Machine& machine_;
    const Usage& usage_;
    board::Machine trial_{machine_.shared_roms(), board::Timing::Mame};
    std::vector<u16> pending_, table_ends_;
    std::set<u16> tried_, readers_;  // routines
    std::set<u8> pages_, vectors_;
};

CodeMap::CodeMap(const board::Machine& machine, const Usage& usage)
    : address_mask_(machine.roms().program.kit().decodes_a15() ? 0xffff : 0x7fff) {
    Tracer(*this, machine, usage).trace();
}

z80::Instruction short_instruction_at(const board::Machine& machine, u16 address,
                                      const z80::NameAddress& name) {
    const auto is_prefix = [&](u16 at) { return (machine.peek(at) | 0x20) == 0xfd; };
    if (is_prefix(address) && is_prefix(address + 1))
        return {.text = fmt::format("db ${:02x}", machine.peek(address))};
    return z80::disassemble(
        address, [&](u16 at) { return machine.peek(at); }, name);
}

z80::Instruction listed_at(const board::Machine& machine, u16 address, const expr::Symbols& symbols,
                           const CodeMap& map) {
    using enum CodeMap::Kind;
    constexpr int kBytesOnALine = 4;
    const u16 pc = machine.state().cpu.pc;
    const CodeMap::Kind kind = address == pc ? Code : map.at(address);
    if (kind == Pointer) {
        const u16 target = machine.peek_word(address);
        const std::string_view name = symbols.name_at(target);
        return {.text = name.empty() ? fmt::format("dw ${:04x}", target) : fmt::format("dw {}", name),
                .length = 2,
                .target = target};
    }
    z80::Instruction line =
        kind == Data ? z80::Instruction{.length = kBytesOnALine} : instruction_at(machine, address, symbols);
    const auto starts_anew = [&](u16 at) {
        if (at == pc || (kind != Code && !symbols.name_at(at).empty())) return true;
        return kind == Data ? map.at(at) != Data : kind == Unknown && map.at(at) != Unknown;
    };
    std::string bytes = fmt::format("db ${:02x}", machine.peek(address));
    int length = 1;
    for (; length < line.length && !starts_anew(address + length); ++length)
        bytes += fmt::format(",${:02x}", machine.peek(address + length));
    return kind == Data || length < line.length ? z80::Instruction{.text = bytes, .length = length} : line;
}

/// Z80 code cannot be read backwards, but a reading from further back soon falls into step.
u16 listed_before(const board::Machine& machine, u16 address, const expr::Symbols& symbols,
                  const CodeMap& map) {
    constexpr int kRunUp = 32;
    for (int start = std::max(address - kRunUp, 0); start < address; ++start) {
        int at = start, previous = start;
        while (at < address) previous = std::exchange(at, at + listed_at(machine, at, symbols, map).length);
        if (at == address) return previous;
    }
    return std::max(address - 1, 0);
}

}  // namespace waka::debug

#include "expr/routine_ends.hpp"

#include <algorithm>
#include <set>

#include "board/memory_map.hpp"
#include "board/program.hpp"
#include "z80/disassembler.hpp"

namespace waka::expr {
namespace {

using Flow = z80::Instruction::Flow;
using AddressSet = std::vector<bool>;

constexpr int kAddressCount = 0x10000;
constexpr int kHalfSize = 0x4000;
constexpr int kUpperHalf = 0x8000;

class RoutineFinder {
public:
    RoutineFinder(const board::RomImage& image, std::set<int> labels)
        : program_(image), labels_(std::move(labels)) {
        jumped_to_[0] = true;
        note_targets(0);
        if (program_.kit().decodes_a15() || *labels_.rbegin() >= kUpperHalf) note_targets(kUpperHalf);
    }

    AddressSet strays() {
        AddressSet strays(kAddressCount);
        for (const int label : labels_) {
            const int limit = limit_after(label);
            const bool is_closed = follow(label, limit) && (called_[label] || jumped_to_[label]);
            int end = label + 1;
            while (end < limit && !called_[end]) ++end;
            while (is_closed && !reached_[end - 1]) --end;
            for (int address = end; address < limit; ++address) strays[address] = !reached_[address];
        }
        return strays;
    }

private:
    [[nodiscard]] z80::Instruction instruction_at(int address) const {
        // Padding fills most of a small program's chips. A run of prefixes is taken a byte at a time.
        const auto is_prefix = [this](int at) { return (peek(at) | 0x20) == 0xfd; };
        if (peek(address) == 0 || (is_prefix(address) && is_prefix(address + 1))) return {};
        return z80::disassemble(address, [this](u16 at) { return peek(at); });
    }

    [[nodiscard]] u8 peek(int address) const { return program_.peek(static_cast<u16>(address), {}); }

    /// The next label, or the end of this half of the ROM.
    [[nodiscard]] int limit_after(int address) const {
        const auto next = labels_.upper_bound(address);
        return std::min(next == labels_.end() ? kAddressCount : *next, (address / kHalfSize + 1) * kHalfSize);
    }

    /// Data is read as code too, so restarts, which any ff would be, are left out.
    void note_targets(int half) {
        for (int address = half; address < half + kHalfSize;) {
            const z80::Instruction instruction = instruction_at(address);
            if (instruction.target && instruction.length > 1)
                (instruction.flow == Flow::Call ? called_ : jumped_to_)[*instruction.target] = true;
            address = std::min(address + instruction.length, limit_after(address));
        }
    }

    /// Marks what can run from `label`. False if that may not be all: after a jump through a register, or a
    /// restart, which data may follow.
    bool follow(int label, int limit) {
        bool is_closed = true;
        for (std::vector<int> starts{label}; !starts.empty();) {
            int address = starts.back();
            starts.pop_back();
            while (address < limit && !reached_[address]) {
                const z80::Instruction instruction = instruction_at(address);
                const bool jumps = instruction.flow == Flow::Jump;
                const int target = instruction.target.value_or(0);
                if (jumps && target > label && !called_[target]) starts.push_back(target);
                if ((jumps && !instruction.target) ||
                    (instruction.flow == Flow::Call && instruction.length == 1))
                    is_closed = false;
                for (int i = 0; i < instruction.length && address < limit; ++i) reached_[address++] = true;
                if ((jumps || instruction.flow == Flow::Return) && !instruction.conditional) break;
            }
        }
        return is_closed;
    }

    board::Program program_;
    std::set<int> labels_;
    AddressSet called_ = AddressSet(kAddressCount);
    AddressSet jumped_to_ = AddressSet(kAddressCount);
    AddressSet reached_ = AddressSet(kAddressCount);
};

}  // namespace

void find_routine_ends(Symbols& symbols, const roms::RomSet& set) {
    std::set<int> labels;
    for (const auto& [name, symbol] : symbols.by_name()) {
        if (symbol.kind == Symbol::Kind::Label && !board::is_on_shared_bus(static_cast<u16>(symbol.value)))
            labels.insert(static_cast<int>(symbol.value));
    }
    symbols.set_strays(labels.empty() ? AddressSet() : RoutineFinder(set.image, std::move(labels)).strays());
}

}  // namespace waka::expr

#include "expr/c/flow.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>
#include <utility>

namespace waka::expr::c {
namespace {

using Jumps = z80::Instruction::Flow;
using Origin = Pointers::Half::Base;

constexpr std::size_t kDeepestCalls = 32;  // a routine further down counts as unknown

class FlowBuilder {
public:
    using CalleeAt = std::function<const Callee&(u16)>;

    /// `function` is null for a routine that is not in C.
    FlowBuilder(const Function* function, const z80::ReadByte& read, CalleeAt callee_at)
        : function_(function), read_(read), callee_at_(std::move(callee_at)) {}

    Flow build(u16 entry) {
        reach(entry, Pointers::at_entry());
        while (!waiting_.empty()) {
            if (flow_.steps.size() > kLongestFlow) return {};
            visit(waiting_.extract(waiting_.begin()).value());
        }
        if (is_unbalanced_) return {};
        if (function_ != nullptr) find_base();
        find_live_cells();
        flow_.summary.reads = flow_.steps.at(entry).live;
        if (pops_.size() == 1) flow_.summary.pops = *pops_.begin();
        if (flow_.summary.pops && !has_unknown_exit_) find_kept_registers();
        return std::move(flow_);
    }

private:
    [[nodiscard]] bool is_own(u16 address) const {
        return function_ != nullptr && address >= function_->start && address < function_->end;
    }

    /// The closing brace's line may start anywhere in the epilogue.
    [[nodiscard]] bool starts_statement(u16 address) const {
        return is_own(address) && function_->lines.contains(address) &&
               address != function_->lines.rbegin()->first;
    }

    void find_kept_registers() {
        for (Cell cell = 0; cell < kFirstSlot; ++cell) flow_.summary.keeps.set(cell);
        for (const auto& [address, step] : flow_.steps) {
            for (const Effect::Copy& copy : step.effect.copies) flow_.summary.keeps.reset(copy.to);
        }
    }

    void reach(u16 address, Pointers pointers) {
        // After a call through a pointer it is not known what was popped, but statements leave nothing
        // behind.
        if (!pointers.sp && starts_statement(address)) {
            if (const Flow::Step* body = flow_.at(function_->body)) pointers.sp = body->pointers.sp;
        }
        const auto [at, is_new] = flow_.steps.try_emplace(address);
        Flow::Step& step = at->second;
        if (is_new) step = {.instruction = z80::disassemble(address, read_), .pointers = pointers};
        if (pointers.sp && step.pointers.sp && pointers.sp != step.pointers.sp) is_unbalanced_ = true;
        if (is_new || step.pointers.meet(pointers)) waiting_.insert(address);
    }

    void visit(u16 address) {
        Flow::Step& step = flow_.steps.at(address);
        const z80::Instruction& instruction = step.instruction;
        const auto following = static_cast<u16>(address + instruction.length);
        Pointers after = step.pointers;
        const bool calls = instruction.flow == Jumps::Call;
        step.effect = effect_of(instruction, calls ? callee_at_(*instruction.target) : Callee(), after);

        const bool jumps = instruction.flow == Jumps::Jump, returns = instruction.flow == Jumps::Return;
        step.next.clear();
        if (instruction.conditional || !(jumps || returns)) step.next.push_back(following);
        if (jumps && instruction.target) step.next.push_back(*instruction.target);
        if (returns) note_return(address, step, after.sp ? slot_at(*after.sp) : kNoCell, 0);
        if (jumps && !instruction.target) {
            const Cell pointer = step.effect.reads.front();
            if (!after.word(pointer, Origin::ReturnAddress)) step.next = cases_of_switch(following);
            if (step.next.empty()) note_return(address, step, pointer, 2);
        }
        for (const u16 next : std::vector(step.next)) reach(next, after);
    }

    /// `popped` is how much of the return address has left the stack.
    void note_return(u16 address, Flow::Step& step, Cell return_address, int popped) {
        const std::optional<int> sp = step.pointers.sp;
        const bool goes_back = sp && step.pointers.word(return_address, Origin::ReturnAddress);
        if (goes_back) pops_.insert(*sp - popped);
        if (goes_back && *sp < popped) flow_.summary.frame = step.pointers.word(kIx, Origin::Stack);
        has_unknown_exit_ = has_unknown_exit_ || !goes_back;
        if (sp && !goes_back && popped == 0 && is_own(address)) is_unbalanced_ = true;
        const int size = function_ != nullptr ? function_->result_size : 0;
        if (size == 1) step.effect.reads.push_back(kA);
        for (int i = 0; (size == 2 || size == 4) && i < size; ++i) step.effect.reads.push_back(kDe + i);
    }

    /// The table follows the jump. It holds jumps, or from SDCC 4.3 addresses.
    [[nodiscard]] std::vector<u16> cases_of_switch(u16 table) const {
        constexpr u8 kJp = 0xc3, kJr = 0x18;
        std::vector<u16> cases;
        const u8 opcode = read_(table);
        if (opcode == kJp || opcode == kJr) {
            for (u16 at = table; is_own(at) && read_(at) == opcode; at += opcode == kJp ? 3 : 2)
                cases.push_back(at);
            return cases;
        }
        for (u16 at = table; is_own(at) && is_own(z80::word(read_(at + 1), read_(at))); at += 2)
            cases.push_back(z80::word(read_(at + 1), read_(at)));
        return cases;
    }

    /// That is where IX points, or without a frame pointer where the locals begin.
    void find_base() {
        bool saves_more = function_->is_interrupt;
        for (const auto& [address, step] : flow_.steps) {
            if (!is_own(address)) continue;
            if (const auto ix = step.pointers.word(kIx, Origin::Stack)) {
                flow_.base = ix;
                return;
            }
            saves_more = saves_more || (address < function_->body && step.instruction.text == "di");
        }
        const Flow::Step* body = flow_.at(function_->body);
        if (!saves_more) flow_.base = 0;
        if (function_->is_interrupt && body != nullptr && body->pointers.sp)
            flow_.base = *body->pointers.sp + function_->frame_size;
    }

    void find_live_cells() {
        if (function_ != nullptr) {
            for (const Variable& local : function_->locals) {
                for (const Cell cell : local.offset ? home_of(local, flow_) : std::vector<Cell>())
                    flow_.frame.set(cell);
            }
        }
        for (const auto& [address, live] : live_cells(flow_, [](u16) { return true; }))
            flow_.steps.at(address).live = live;
    }

    const Function* function_;
    const z80::ReadByte& read_;
    CalleeAt callee_at_;
    Flow flow_;
    std::set<u16> waiting_;
    std::set<int> pops_;
    bool is_unbalanced_ = false, has_unknown_exit_ = false;
};

}  // namespace

const Flow::Step* Flow::at(u16 address) const {
    const auto found = steps.find(address);
    return found == steps.end() ? nullptr : &found->second;
}

const Flow& FlowFinder::flow_from(u16 entry, const z80::ReadByte& read) {
    static const Flow kUnknown;
    if (under_way_.size() == kDeepestCalls) return kUnknown;
    const auto [at, is_new] = flows_.try_emplace(entry);
    if (under_way_.contains(entry)) recursive_.insert(entry);
    if (!is_new) return at->second;
    const auto function = records_.functions.find(entry);
    const auto callee_at = [&](u16 address) -> const Callee& { return flow_from(address, read).summary; };
    under_way_.insert(entry);
    // A call of itself finds nothing the first time, and the second time what the other paths gave.
    for (int pass = 0; pass < (recursive_.contains(entry) ? 2 : 1); ++pass)
        at->second =
            FlowBuilder(function == records_.functions.end() ? nullptr : &function->second, read, callee_at)
                .build(entry);
    under_way_.erase(entry);
    if (function == records_.functions.end()) at->second.steps.clear();  // only its summary is wanted
    return at->second;
}

/// A copy counts as a use only if the copy is used in turn, or is stored in a variable. A push may only be
/// making room for that.
std::map<u16, CellSet> live_cells(const Flow& flow, const std::function<bool(u16)>& counts) {
    std::map<u16, CellSet> all;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [address, step] : std::views::reverse(flow.steps)) {
            CellSet after;
            for (const u16 next : step.next) after |= all[next];
            CellSet live = after;
            const bool is_use = counts(address),
                       may_store = is_use && !step.instruction.text.starts_with("push");
            for (const Effect::Copy& copy : step.effect.copies) live.reset(copy.to);
            for (const auto& [to, from] : step.effect.copies) {
                if (from != kNoCell && (after[to] || (may_store && flow.frame[to]))) live.set(from);
            }
            for (const Cell cell : step.effect.reads) live[cell] = live[cell] || is_use;
            changed = std::exchange(all[address], live) != live || changed;
        }
    }
    return all;
}

std::vector<Cell> home_of(const Variable& variable, const Flow& flow) {
    if (!variable.offset) return variable.registers;
    std::vector<Cell> slots;
    const std::optional<int> first = first_slot_of(variable, flow);
    for (int i = 0; first && i < variable.type->size; ++i) {
        slots.push_back(slot_at(*first + i));
        if (slots.back() == kNoCell) return {};
    }
    return slots;
}

}  // namespace waka::expr::c

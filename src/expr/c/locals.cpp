#include "expr/c/locals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace waka::expr::c {

Locals::Locals(const Function& function, const Flow& flow, std::optional<Outline> outline,
               std::string why_not)
    : function_(function), flow_(flow), outline_(std::move(outline)), why_not_(std::move(why_not)) {
    if (outline_) {
        match_with_outline();
    } else {
        for (const Variable& variable : function.locals) locals_.push_back({&variable, nullptr});
    }
}

/// Both list the locals of one name in the same order. Any further records are of functions that were
/// inlined.
void Locals::match_with_outline() {
    std::map<std::string_view, std::vector<const Variable*>> records;
    std::map<std::string_view, std::vector<const Outline::Local*>> declared;
    for (const Variable& variable : function_.locals) records[variable.name].push_back(&variable);
    for (const Outline::Local& text : outline_->locals) declared[text.name].push_back(&text);
    std::map<std::string_view, std::size_t> taken;
    for (const Outline::Local& text : outline_->locals) {
        const std::vector<const Variable*>& named = records[text.name];
        const std::size_t index = taken[text.name]++;
        if (index < named.size())
            locals_.push_back({named[index], named.size() >= declared[text.name].size() ? &text : nullptr});
    }
    for (const Variable& variable : function_.locals) {  // as a macro may declare
        if (declared.contains(variable.name)) continue;
        variable.level <= 1 ? locals_.push_back({&variable, nullptr}) : unplaced_.push_back(&variable);
    }
}

std::optional<Object> Locals::find(std::string_view name, const board::Machine& machine,
                                   const StackFrame& frame) {
    for (const Local* local : in_scope(frame.cpu.pc)) {
        if (local->variable->name == name) return object_of(*local, machine, frame);
    }
    const auto unplaced = std::ranges::find(unplaced_, name, &Variable::name);
    if (unplaced == unplaced_.end()) return std::nullopt;
    return Object{.type = (*unplaced)->type,
                  .form = Object::Form::Unknown,
                  .why = "a macro or an inline function declares one of that name here"};
}

std::vector<const Local*> Locals::in_scope(u16 pc) const {
    auto listed = std::prev(function_.lines.upper_bound(pc));
    while (outline_ && !outline_->lines.contains(listed->second) && listed != function_.lines.begin())
        --listed;
    std::vector<const Local*> found;
    for (const Local& local : locals_) {
        if (local.text != nullptr && !local.text->parameter && !local.text->scope.contains(listed->second))
            continue;
        std::erase_if(found,
                      [&](const Local* outer) { return outer->variable->name == local.variable->name; });
        found.push_back(&local);
    }
    return found;
}

bool Locals::stays_in_memory(const Local& local) const {
    const Variable& variable = *local.variable;
    // Any other on the stack is only spilled there, for part of its life.
    const bool has_parts = variable.offset && variable.type->has_parts();
    if (local.text != nullptr)
        return variable.address || has_parts ||
               (variable.offset && (local.text->is_volatile || local.text->has_address_taken));
    // Without the text, the scope of an inner one is not known, nor which of two is meant.
    const auto namesakes = std::ranges::count(function_.locals, variable.name, &Variable::name);
    return namesakes == 1 && (variable.address || (variable.level <= 1 && has_parts));
}

/// An argument that came in a register may be stored after the first statement's label.
bool Locals::awaits_its_store(const Local& local, u16 pc) const {
    if (local.text == nullptr || !local.text->parameter) return false;
    std::vector<Cell> empty = home_of(*local.variable, flow_);
    for (u16 at = function_.start; !empty.empty();) {
        if (at == pc) return true;
        const Flow::Step* step = flow_.at(at);
        if (step == nullptr || step->next.size() != 1 || step->next[0] <= at) break;
        for (const Effect::Copy& copy : step->effect.copies) {
            if (copy.from != kNoCell && copy.from != kF && copy.from != copy.to) std::erase(empty, copy.to);
        }
        at = step->next[0];
    }
    return false;
}

std::optional<u16> Locals::entry_sp(const StackFrame& frame) const {
    const Flow::Step* step = flow_.at(frame.cpu.pc);
    if (step == nullptr) return std::nullopt;
    if (step->pointers.sp) return static_cast<u16>(frame.cpu.sp - *step->pointers.sp);
    const std::optional<int> ix = step->pointers.word(kIx, Pointers::Half::Base::Stack);
    return ix && frame.kind != StackFrame::Kind::Guessed ? std::optional<u16>(frame.cpu.ix() - *ix)
                                                         : std::nullopt;
}

Object Locals::object_of(const Local& local, const board::Machine& machine, const StackFrame& frame) {
    const Variable& variable = *local.variable;
    if (!stays_in_memory(local))
        return local.text != nullptr ? in_cells(local, machine, frame) : unknown(local);
    if (variable.address) return object_at(*variable.type, *variable.address);
    const std::optional<u16> entry = entry_sp(frame);
    const std::optional<int> slot = first_slot_of(variable, flow_);
    const bool may_be_lent =
        variable.shares_slots && !variable.type->has_parts() && !local.text->has_address_taken;
    if (!entry || !slot || (may_be_lent && holders_of(local, frame.cpu.pc).empty())) return unknown(local);
    const auto address = static_cast<u16>(*entry + *slot);
    const bool in_prologue =
        *variable.offset < 0 && (frame.cpu.pc < function_.body || awaits_its_store(local, frame.cpu.pc));
    if (in_prologue || static_cast<i16>(address - frame.cpu.sp) < 0)
        return {.type = variable.type, .form = Object::Form::Unknown, .why = "not on the stack here"};
    return {.type = variable.type, .address = address};
}

const Holders& Locals::holders_of(const Local& local, u16 pc) {
    const auto [at, is_new] = tracks_.try_emplace(&local);
    if (is_new) at->second = track(local, locals_, function_, *outline_, flow_);
    return at->second[pc];
}

Object Locals::in_cells(const Local& local, const board::Machine& machine, const StackFrame& frame) {
    const Type& type = *local.variable->type;
    const std::optional<u16> entry = entry_sp(frame);
    const Flow::Step* step = flow_.at(frame.cpu.pc);
    if (step == nullptr || type.has_parts() || type.size == 0) return unknown(local);
    const bool is_calling =
        frame.kind == StackFrame::Kind::Calling || frame.kind == StackFrame::Kind::Guessed;
    const std::vector<Cell> home = home_of(*local.variable, flow_);
    const auto is_readable = [&](Cell cell) {
        if (!is_slot(cell)) return frame.kind != StackFrame::Kind::Guessed;
        // A function may change the arguments that were pushed for it.
        const bool is_kept = !is_calling || std::ranges::count(home, cell) > 0 ||
                             (!step->next.empty() && flow_.at(step->next[0])->live[cell]);
        return entry && is_kept && static_cast<i16>(*entry + offset_of(cell) - frame.cpu.sp) >= 0;
    };

    Object object{.type = &type, .form = Object::Form::InCells};
    unsigned found = 0;
    for (const auto& [cell, byte] : holders_of(local, frame.cpu.pc)) {
        if (!is_readable(cell)) continue;
        const auto address = static_cast<u16>(is_slot(cell) ? *entry + offset_of(cell) : 0);
        object.places.push_back({byte, cell, address});
        if ((std::exchange(found, found | 1U << byte) >> byte & 1) != 0) continue;
        object.bits |= u64{is_slot(cell) ? machine.peek(address) : frame.cpu.*kRegisterCells[cell].field}
                       << 8 * byte;
    }
    if (found + 1 != 1U << type.size) return unknown(local);

    const auto is_shared = [&](const Object::Place& place) {
        return std::ranges::any_of(in_scope(frame.cpu.pc), [&](const Local* other) {
            return other != &local && other->text != nullptr && !stays_in_memory(*other) &&
                   holders_of(*other, frame.cpu.pc).contains(place.cell);
        });
    };
    if (frame.kind != StackFrame::Kind::Running || std::ranges::any_of(object.places, is_shared))
        object.places.clear();
    return object;
}

Object Locals::unknown(const Local& local) const {
    const Variable& variable = *local.variable;
    std::string registers;
    for (const Cell cell : std::views::reverse(variable.registers)) registers += kRegisterCells[cell].name;
    if (registers == "iyhiyl") registers = "iy";
    std::string why = !registers.empty() ? fmt::format("in register {}, which cannot be told here", registers)
                      : variable.offset || variable.address ? "optimised, so it cannot be told here"
                                                            : "optimised away";
    if (!why_not_.empty()) why += ", as " + why_not_;
    return {.type = variable.type, .form = Object::Form::Unknown, .why = why};
}

}  // namespace waka::expr::c

#include "expr/c/program.hpp"

#include <algorithm>

#include "expr/c/locals.hpp"

namespace waka::expr::c {

class Program::Studies {
public:
    Studies(const Records& records, SourceFiles sources) : records_(records), sources_(std::move(sources)) {}

    /// An edit to the ROM makes other Roms, and then the code is read again.
    Locals& locals_of(const Function& function, const board::Machine& machine) {
        if (roms_ != machine.shared_roms()) {
            locals_.clear();
            flows_.emplace(records_);
            roms_ = machine.shared_roms();
        }
        if (const auto found = locals_.find(function.start); found != locals_.end()) return found->second;
        const Flow& flow = flows_->flow_from(function.start, [&](u16 at) { return machine.peek(at); });
        const std::vector<std::string>& text = sources_.lines_of(function.file);
        std::optional<Outline> outline;
        if (!sources_.is_newer_than_symbols(function.file)) {
            const auto is_function = [&](std::string_view name) {
                return records_.function_names.contains(name);
            };
            outline = outline_of(tokens_.try_emplace(function.file, text).first->second, function.name,
                                 function.heading, is_function);
        }
        if (outline) keep_inlined_calls(*outline, flow);
        const std::string why_not =
            outline ? "" : function.file + (text.empty() ? " was not found" : " has changed since the build");
        return locals_.try_emplace(function.start, function, flow, std::move(outline), why_not).first->second;
    }

    void look_in(std::span<const Path> folders) {
        locals_.clear();
        tokens_.clear();
        sources_.look_in(folders);
    }

private:
    void keep_inlined_calls(Outline& outline, const Flow& flow) const {
        std::set<std::string_view> inlined;
        for (const auto& [start, function] : records_.functions) inlined.insert(function.name);
        for (const auto& [address, step] : flow.steps) {
            const auto called = records_.functions.find(step.instruction.target.value_or(0));
            if (called != records_.functions.end()) inlined.erase(called->second.name);
        }
        std::erase_if(outline.calls, [&](const auto& call) { return !inlined.contains(call.second); });
    }

    const Records& records_;
    SourceFiles sources_;
    std::map<std::string, Tokens> tokens_;
    std::shared_ptr<const board::Roms> roms_;
    std::optional<FlowFinder> flows_;
    std::map<u16, Locals> locals_;
};

Program::Program(Records records, SourceFiles sources)
    : records_(std::move(records)), studies_(std::make_unique<Studies>(records_, std::move(sources))) {
    for (const Variable& global : records_.globals) globals_by_name_.emplace(global.name, &global);
    by_name_ = globals_by_name_;
    for (const auto& [start, function] : records_.functions) {
        for (const Variable& local : function.locals) by_name_.emplace(local.name, &local);
    }
}

Program::~Program() = default;

void Program::look_for_sources_in(std::span<const Path> folders) const {
    const std::lock_guard lock(mutex_);
    studies_->look_in(folders);
}

const Function* Program::function_at(u16 address) const {
    const auto later = records_.functions.upper_bound(address);
    if (later == records_.functions.begin()) return nullptr;
    const Function& function = std::prev(later)->second;
    return address < function.end ? &function : nullptr;
}

std::vector<const Variable*> Program::variables_named(std::string_view name) const {
    std::vector<const Variable*> found;
    for (auto [at, end] = by_name_.equal_range(name); at != end; ++at) found.push_back(at->second);
    return found;
}

std::optional<Object> Program::find(std::string_view name, const board::Machine& machine,
                                    const StackFrame& frame) const {
    const Function* function = function_at(frame.cpu.pc);
    if (function == nullptr) return find_global(name);
    if (std::ranges::count(function->locals, name, &Variable::name) > 0) {
        const std::lock_guard lock(mutex_);
        if (auto local = studies_->locals_of(*function, machine).find(name, machine, frame)) return local;
    }
    return find_global(name, function->module);
}

std::optional<Object> Program::find_global(std::string_view name, std::string_view module) const {
    const auto [first, end] = globals_by_name_.equal_range(name);
    auto found = std::find_if(first, end, [&](const auto& each) { return each.second->module == module; });
    if (found == end)
        found = std::find_if(first, end, [](const auto& each) { return each.second->module.empty(); });
    if (found == end && std::distance(first, end) == 1) found = first;
    if (found == end) return std::nullopt;
    return object_at(*found->second->type, *found->second->address);
}

std::vector<NamedObject> Program::locals(const board::Machine& machine, const StackFrame& frame) const {
    const Function* function = function_at(frame.cpu.pc);
    if (function == nullptr) return {};
    const std::lock_guard lock(mutex_);
    Locals& locals = studies_->locals_of(*function, machine);
    std::vector<NamedObject> all;
    for (const Local* local : locals.in_scope(frame.cpu.pc))
        all.push_back({local->variable->name, locals.object_of(*local, machine, frame)});
    return all;
}

std::vector<NamedObject> Program::globals() const {
    std::vector<NamedObject> all;
    for (const auto& [name, global] : globals_by_name_) {
        const bool has_namesake = !global->module.empty() && globals_by_name_.count(name) > 1;
        all.push_back({has_namesake ? global->name + " (" + global->module + ")" : global->name,
                       object_at(*global->type, *global->address)});
    }
    return all;
}

}  // namespace waka::expr::c

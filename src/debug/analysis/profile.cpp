#include "debug/analysis/profile.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "debug/analysis/usage_replay.hpp"
#include "debug/engine.hpp"

namespace waka::debug {
namespace {

/// The T-states at each address, apart for each chain of calls that led there.
class TimeByCallers {
public:
    /// The machine is where the replay starts.
    void start(CallStack stack) { stack_ = std::move(stack); }

    void observe(const board::Step& step, const board::Machine& after) {
        if (step.kind == board::Step::Kind::Halted) return;
        const bool is_interrupt = step.kind == board::Step::Kind::Interrupt;
        if (is_interrupt) stack_.observe(step, after.state().cpu);
        times_here(after)[after.without_mirrors(is_interrupt ? after.state().cpu.pc : step.pc)] +=
            step.end - step.start;
        if (!is_interrupt) stack_.observe(step, after.state().cpu);
    }

    /// `routines` are in order of address, from 0.
    void share_out(std::vector<Profile::Routine>& routines) const {
        const auto holding = [&](u16 address) {
            return &*std::prev(std::ranges::upper_bound(routines, address, {}, &Profile::Routine::address));
        };
        for (const auto& [chain, times] : times_) {
            std::set<Profile::Routine*> callers;
            for (const u16 address : chain) callers.insert(holding(address));
            u64 total = 0;
            for (const auto& [address, t_states] : times) {
                total += t_states;
                if (!callers.contains(holding(address))) holding(address)->inclusive += t_states;
            }
            for (Profile::Routine* caller : callers) caller->inclusive += total;
        }
    }

private:
    std::map<u16, u64>& times_here(const board::Machine& machine) {
        constexpr std::size_t kLongestChain = 64;
        const std::vector<Call>& calls = stack_.calls();
        const u64 innermost = calls.empty() ? 0 : calls.back().clock + 1;
        if (std::exchange(innermost_, innermost) == innermost && current_ != nullptr) return *current_;
        std::vector<u16> chain;
        for (auto call = calls.rbegin(); call != calls.rend() && chain.size() < kLongestChain; ++call) {
            chain.push_back(machine.without_mirrors(call->routine));
            if (call->kind == Call::Kind::Interrupt) break;
            chain.push_back(machine.without_mirrors(call->from));
        }
        return *(current_ = &times_[chain]);
    }

    CallStack stack_;
    std::map<std::vector<u16>, std::map<u16, u64>> times_;
    std::map<u16, u64>* current_ = nullptr;
    u64 innermost_ = 0;
};

Profile profile_of(const Usage& usage, const TimeByCallers& times, const expr::Symbols& symbols) {
    std::vector<Profile::Routine> routines;
    for (u32 address = 0; address < usage.by_address.size(); ++address) {
        const Usage::Address& here = usage.by_address[address];
        const bool is_label = !symbols.name_at(address).empty() && symbols.enclosing(address) != nullptr &&
                              symbols.enclosing(address)->value == address;
        if (address == 0 || address == board::kTileRam || here.calls > 0 || is_label) {
            routines.push_back({.address = static_cast<u16>(address), .calls = here.calls});
        }
        routines.back().t_states += here.t_states;
    }
    times.share_out(routines);
    std::erase_if(routines, [](const Profile::Routine& routine) { return routine.inclusive == 0; });
    std::ranges::stable_sort(routines, std::greater(), &Profile::Routine::t_states);
    return {usage.first_frame, usage.last_frame, usage.total, usage.halted, std::move(routines)};
}

}  // namespace

std::unique_ptr<Job> measure_profile(Engine& engine, u64 frames) {
    const auto times = std::make_shared<TimeByCallers>();
    std::unique_ptr<Job> job = measure_usage(
        engine.history(), frames,
        [&engine, times](const Usage& usage) { return profile_of(usage, *times, engine.symbols()); },
        [&engine, times](const board::Step& step) { times->observe(step, engine.machine()); });
    times->start(engine.inspector().call_stack());
    return job;
}

}  // namespace waka::debug

#include "debug/analysis/profile.hpp"

#include <algorithm>

#include "debug/analysis/usage.hpp"
#include "debug/engine.hpp"

namespace waka::debug {
namespace {

Profile profile_of(const Usage& usage, const expr::Symbols& symbols) {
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
    std::erase_if(routines, [](const Profile::Routine& routine) { return routine.t_states == 0; });
    std::ranges::stable_sort(routines, std::greater(), &Profile::Routine::t_states);
    return {usage.first_frame, usage.last_frame, usage.total, usage.halted, std::move(routines)};
}

}  // namespace

std::unique_ptr<Job> measure_profile(Engine& engine, u64 frames) {
    return measure_usage(engine.history(), frames,
                         [&engine](const Usage& usage) { return profile_of(usage, engine.symbols()); });
}

}  // namespace waka::debug

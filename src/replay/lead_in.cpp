#include "replay/lead_in.hpp"

namespace waka::replay {

bool restore_through(const std::optional<LeadIn>& lead_in, const board::State& state,
                     board::Machine& machine) {
    if (lead_in) {
        const auto run_to = [&](Moment moment) {
            if (moment.in_frame && machine.state().frame == moment.frame) machine.begin_frame();
            while (Moment::of(machine.state()) < moment) machine.step();
        };
        machine.restore(lead_in->frame_start);
        for (const Edit& edit : lead_in->edits) {
            run_to(edit.moment);
            perform(edit.change, machine);
        }
        run_to(Moment::of(state));
        machine.set_dsw(state.dsw);  // a flag may have overruled the saved switches
        if (machine.state() == state) return true;
    }
    machine.restore(state);
    return false;
}

}  // namespace waka::replay

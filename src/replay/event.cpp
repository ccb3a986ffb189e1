#include "replay/event.hpp"

namespace waka::replay {

std::optional<UserError> perform(const Change& change, board::Machine& machine) {
    struct Applier {
        board::Machine& to;
        std::optional<UserError> refusal;

        void operator()(const Hold& hold) const { to.set_buttons(hold.buttons); }
        void operator()(const MoveDips& dips) const { to.set_dsw(dips.dsw); }
        void operator()(const Poke& poke) const { to.poke(poke.address, poke.data); }
        void operator()(const Reset& /*reset*/) const { to.reset(); }
        void operator()(const SetRegisters& set) const { to.set_registers(set.registers); }
        void operator()(const Arrange& arrange) {
            refusal = ghosts::arrange(arrange.what, to, arrange.place);
        }
    } applier{machine};
    std::visit(applier, change);
    return applier.refusal;
}

}  // namespace waka::replay

#include "replay/event.hpp"

namespace waka::replay {

void perform(const Change& change, board::Machine& machine) {
    struct Applier {
        board::Machine& to;
        void operator()(const Hold& hold) const { to.set_buttons(hold.buttons); }
        void operator()(const MoveDips& dips) const { to.set_dsw(dips.dsw); }
        void operator()(const Poke& poke) const { to.poke(poke.address, poke.data); }
        void operator()(const Reset& /*reset*/) const { to.reset(); }
        void operator()(const SetRegisters& set) const { to.set_registers(set.registers); }
    };
    std::visit(Applier{machine}, change);
}

}  // namespace waka::replay

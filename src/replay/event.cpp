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
        void operator()(const Freeze& freeze) const { (*this)(freeze.poke); }
        void operator()(const Thaw& /*thaw*/) const {}
        void operator()(const WriteRom& /*write*/) const {}
        void operator()(const SetCheats& /*cheats*/) const {}
        void operator()(const StartLevel& /*start*/) const {}
        void operator()(const Arrange& arrange) {
            refusal = ghosts::arrange(arrange.what, to, arrange.place);
        }
    } applier{machine};
    std::visit(applier, change);
    return applier.refusal;
}

bool is_alteration(const Change& change) {
    return std::holds_alternative<Freeze>(change) || std::holds_alternative<Thaw>(change) ||
           std::holds_alternative<WriteRom>(change) || std::holds_alternative<SetCheats>(change) ||
           std::holds_alternative<StartLevel>(change);
}

bool survives_rebuild(const Edit& edit) {
    if (std::holds_alternative<WriteRom>(edit.change) || std::holds_alternative<SetRegisters>(edit.change))
        return false;
    return !edit.moment.in_frame || is_alteration(edit.change) || std::holds_alternative<Reset>(edit.change);
}

std::vector<Change> rom_writes_between(const board::RomImage& from, const board::RomImage& to) {
    using enum roms::Role;
    std::vector<Change> writes;
    for (const roms::Role role : {Program, Graphics}) {
        const ByteView old = roms::bytes_with_role(role, from), wanted = roms::bytes_with_role(role, to);
        for (std::size_t at = 0; at < old.size(); ++at) {
            if (old[at] == wanted[at]) continue;
            WriteRom write{role, static_cast<u16>(at)};
            for (; at < old.size() && old[at] != wanted[at]; ++at) write.bytes.push_back(wanted[at]);
            writes.emplace_back(std::move(write));
        }
    }
    return writes;
}

}  // namespace waka::replay

#include "replay/alterations.hpp"

#include <algorithm>
#include <utility>

#include "ghosts/facts.hpp"
#include "roms/patches/editing.hpp"

namespace waka::replay {
namespace {

const std::shared_ptr<const SetCheats>& no_cheats() {
    static const auto none = std::make_shared<const SetCheats>();
    return none;
}

bool goes_to_rom(const Poke& poke) { return !board::is_on_shared_bus(poke.address); }

}  // namespace

Alterations::Alterations(const board::Machine& machine)
    : image_(machine.shared_roms(), &machine.roms().image),
      frozen_(machine.frozen()),
      chosen_(no_cheats()),
      in_force_(no_cheats()),
      frames_with_interrupts_(ghosts::booted(machine.state().dump_ram()) ? kFramesToTrust : 0) {}

bool Alterations::note(const Change& change, const board::Machine& machine) {
    const auto thaw = [&](u16 address) {
        std::erase_if(
            frozen_, [plain = machine.without_mirrors(address)](Poke poke) { return poke.address == plain; });
    };
    if (const auto* freeze = std::get_if<Freeze>(&change)) {
        const Poke poke{machine.without_mirrors(freeze->poke.address), freeze->poke.data};
        thaw(poke.address);
        frozen_.insert(std::ranges::lower_bound(frozen_, poke.address, {}, &Poke::address), poke);
    } else if (const auto* thawed = std::get_if<Thaw>(&change)) {
        thaw(thawed->address);
    } else if (const auto* write = std::get_if<WriteRom>(&change)) {
        const auto edited = std::make_shared<board::RomImage>(*image_);
        std::ranges::copy(write->bytes, roms::bytes_with_role(write->role, *edited).begin() + write->offset);
        image_ = edited;
        apply_rom_cheats();
    } else {
        if (const auto* cheats = std::get_if<SetCheats>(&change))
            chosen_ = std::make_shared<const SetCheats>(*cheats);
        return std::holds_alternative<Reset>(change) && note_reset();
    }
    return true;
}

bool Alterations::note_reset() {
    frames_since_reset_ = frames_with_interrupts_ = 0;
    cheated_.reset();
    return std::exchange(in_force_, no_cheats()) != no_cheats();
}

bool Alterations::start_frame(board::Machine& machine) {
    if (!is_past_self_test()) {
        ++frames_since_reset_;
        const board::State& state = machine.state();
        if (state.cpu.iff1 && state.latch[board::Latch::Interrupt]) ++frames_with_interrupts_;
    }
    if (in_force_ == chosen_ || !is_past_self_test()) return false;
    for (const Poke& poke : chosen_->once) {
        if (std::ranges::count(in_force_->once, poke) == 0) machine.poke(poke.address, poke.data);
    }
    in_force_ = chosen_;
    apply_rom_cheats();
    return true;
}

void Alterations::apply_rom_cheats() {
    cheated_.reset();
    if (std::ranges::none_of(in_force_->held, goes_to_rom)) return;
    const auto image = std::make_shared<board::RomImage>(*image_);
    const roms::ProgramWiring wiring(*image->kit, 0);
    for (const Poke& poke : in_force_->held) wiring.write(*image, poke.address, poke.data);
    cheated_ = image;
}

std::vector<Poke> Alterations::pokes() const {
    std::vector<Poke> all = in_force_->held;
    std::erase_if(all, goes_to_rom);
    all.insert(all.end(), frozen_.begin(), frozen_.end());
    return all;
}

}  // namespace waka::replay

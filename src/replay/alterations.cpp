#include "replay/alterations.hpp"

#include <algorithm>
#include <utility>

#include "ghosts/facts.hpp"
#include "replay/start_level.hpp"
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
        if (const auto* cheats = std::get_if<SetCheats>(&change)) choose(*cheats);
        if (const auto* start = std::get_if<StartLevel>(&change)) start_level_ = start->level;
        return std::holds_alternative<Reset>(change) && note_reset();
    }
    return true;
}

void Alterations::choose(const SetCheats& cheats) {
    std::erase_if(unfired_,
                  [&](const CheatWrites& cheat) { return std::ranges::count(cheats.on, cheat) == 0; });
    for (const CheatWrites& cheat : cheats.on) {
        if (!cheats.is_resumed && std::ranges::count(chosen_->on, cheat) == 0) unfired_.push_back(cheat);
    }
    chosen_ = std::make_shared<const SetCheats>(SetCheats{cheats.on});
}

bool Alterations::note_reset() {
    unfired_ = chosen_->on;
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
    if (start_level_) {
        for (const Poke& poke : level_pokes(machine, *start_level_)) machine.poke(poke.address, poke.data);
    }
    if (in_force_ == chosen_ || !is_past_self_test()) return false;
    for (const CheatWrites& cheat : std::exchange(unfired_, {})) {
        for (const Poke& poke : cheat.once) machine.poke(poke.address, poke.data);
    }
    in_force_ = chosen_;
    apply_rom_cheats();
    return true;
}

std::vector<Poke> Alterations::held_by_cheats() const {
    std::vector<Poke> all;
    for (const CheatWrites& cheat : in_force_->on)
        all.insert(all.end(), cheat.held.begin(), cheat.held.end());
    return all;
}

void Alterations::apply_rom_cheats() {
    cheated_.reset();
    if (std::ranges::none_of(held_by_cheats(), goes_to_rom)) return;
    const auto image = std::make_shared<board::RomImage>(*image_);
    const roms::ProgramWiring wiring(*image->kit, 0);
    for (const Poke& poke : held_by_cheats()) wiring.write(*image, poke.address, poke.data);
    cheated_ = image;
}

std::vector<Change> Alterations::changes_from(const board::RomImage& original) const {
    std::vector<Change> changes = rom_writes_between(original, *image_);
    for (const Poke& poke : frozen_) changes.emplace_back(Freeze{poke});
    if (!chosen_->on.empty()) changes.emplace_back(SetCheats{chosen_->on, true});
    if (start_level_) changes.emplace_back(StartLevel{*start_level_});
    return changes;
}

std::vector<Poke> Alterations::pokes() const {
    std::vector<Poke> all = held_by_cheats();
    std::erase_if(all, goes_to_rom);
    all.insert(all.end(), frozen_.begin(), frozen_.end());
    return all;
}

}  // namespace waka::replay

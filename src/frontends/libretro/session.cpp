#include "frontends/libretro/session.hpp"

#include <algorithm>

#include "frontends/libretro/saved_session.hpp"
#include "media/image.hpp"
#include "roms/dips.hpp"

namespace waka::libretro {
namespace {

board::Machine machine_for(const roms::RomSet& set, const Choices& choices) {
    board::Machine machine(std::make_shared<const board::Roms>(set.image), choices.timing, choices.dsw);
    machine.set_outputs({.picture = true, .sound = true});
    return machine;
}

}  // namespace

Session::Session(roms::RomSet set, const Choices& choices)
    : set_(std::move(set)), choices_(choices), machine_(machine_for(set_, choices)) {}

void Session::power_cycle() {
    machine_.restore(board::Machine(machine_.shared_roms(), choices_.timing, choices_.dsw).state());
    peripherals_ = {};
    aims_.reset();
    if (score_) score_->jumped_to(machine_.state());
}

board::Buttons Session::held_on(const std::array<Pad, kPads>& pads) {
    using namespace board::button;
    constexpr board::Buttons kStick = kUp | kLeft | kRight | kDown;
    board::Buttons held = (choices_.cocktail ? kCocktail : 0) | (choices_.service ? kService : 0);
    const bool has_two_sticks = choices_.cocktail || set_.image.panel->has_two_players;
    for (int i = 0; i < kPads; ++i) {
        const Pad& pad = pads[i];
        const int directions = (pad.held & kStick) | peripherals_.analogue_sticks[i].move(pad.x, pad.y);
        // At an upright cabinet the two players share stick 1.
        held |= (pad.held & ~kStick) | (i == 1 && has_two_sticks ? directions * kUp2 : directions);
    }
    return held;
}

void Session::run_frame(const std::array<Pad, kPads>& pads) {
    // No memory answers at 4800-4bff, so whatever a cheat wrote there is lost.
    std::ranges::fill(ram().subspan(0x800, 0x400), board::kOpenBusValue);
    peripherals_.panel.set_held(held_on(pads));
    machine_.set_buttons(
        roms::through_panel(set_, peripherals_.panel.next_frame(set_.image.panel->has_diagonals)));
    machine_.set_dsw(choices_.dsw);
    if (score_) score_->before_frame(machine_);
    if (!choices_.overlay) aims_.reset();
    if (choices_.overlay && !aims_) aims_.emplace(machine_);
    machine_.run_frame();
    if (aims_) aims_->observe(machine_);
    if (score_) score_->after_frame(machine_.state());
    peripherals_.lab.observe(machine_.state(), aims_);
    amplify();
}

void Session::amplify() {
    std::array<float, board::kSamplesPerFrame> levels{};
    peripherals_.amplifier.process(machine_.samples(), levels);
    for (std::size_t i = 0; i < levels.size(); ++i)
        stereo_[2 * i] = stereo_[2 * i + 1] = static_cast<i16>(levels[i] * INT16_MAX);
}

std::span<const u32> Session::draw() {
    const int scale = choices_.scale();
    pixels_.resize(board::Picture::kWidth * scale * board::Picture::kHeight * scale);
    if (choices_.overlay) {
        const ghosts::Overlay overlay{.lab = peripherals_.lab,
                                      .paths = forecast_.paths(machine_, machine_.state().buttons)};
        ghosts::draw_overlay(machine_.picture(), overlay, scale, pixels_);
    } else {
        ghosts::draw_enlarged(machine_.picture(), scale, pixels_);
    }
    if (turn() != 0) pixels_ = media::turned(pixels_, board::Picture::kWidth * scale, turn());
    return pixels_;
}

// libretro wants a bare pointer. Between frames, a write through it equals a poke.
std::span<u8> Session::ram() { return const_cast<board::State&>(machine_.state()).ram; }

Bytes Session::save() const { return encode_session({machine_.state(), peripherals_}, set_); }

void Session::load(ByteView bytes) {
    SavedSession saved = decode_session(bytes, set_);
    if (saved.release) {
        set_ = std::move(*saved.release);
        machine_ = machine_for(set_, choices_);
        aims_.reset();
    }
    if (aims_) aims_->forget_choices();
    machine_.restore(saved.state);
    peripherals_ = std::move(saved.peripherals);
    if (score_) score_->jumped_to(machine_.state());
}

}  // namespace waka::libretro

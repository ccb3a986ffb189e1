#include <fmt/format.h>

#include "replay/launch.hpp"
#include "replay/state_file.hpp"
#include "waka/waka.hpp"

namespace waka {
inline namespace v1 {
namespace {

static_assert(Emulator::kWidth == board::Picture::kWidth && Emulator::kHeight == board::Picture::kHeight);
static_assert(Emulator::kSampleRate == board::kSampleRate);
static_assert(Emulator::kSamplesPerFrame == board::kSamplesPerFrame);

/// Callers cannot name our own exception types, so each becomes an Error.
auto with_public_errors(const auto& action) {
    try {
        return action();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw Error(error.what());
    }
}

[[noreturn]] void refuse(std::string_view place, std::string_view cause, std::string_view remedy) {
    throw Error(UserError(place, cause, remedy).what());
}

}  // namespace

std::string_view version() noexcept { return WAKA_VERSION; }

struct Emulator::Parts {
    std::shared_ptr<const roms::RomSet> set;
    board::Machine machine;
    // Of the loaded state.
    std::optional<replay::LeadIn> lead_in;  // until its frame is over
    std::optional<std::string> state_warning;
};

Emulator::Emulator(const Path& roms) : Emulator(roms, Options{}) {}

Emulator::Emulator(const Path& roms, const Options& options) {
    if (roms.empty()) refuse("Emulator", "the path of the ROMs is empty", "Give a path, or \"builtin\".");
    replay::Launch launch = with_public_errors([&] {
        return replay::launch(
            {.roms = roms.string(),
             .set = options.set,
             .folders = roms::default_folders(),
             .timing = options.timing == Timing::Mame ? board::Timing::Mame : board::Timing::Board,
             .dsw = options.dsw,
             .dips = options.dips});
    });
    launch.machine.set_outputs({.picture = options.picture, .sound = options.sound});
    parts_ = std::make_unique<Parts>(
        Parts{std::make_shared<const roms::RomSet>(std::move(launch.set)), std::move(launch.machine)});
}

Emulator::Emulator(const Emulator& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Emulator& Emulator::operator=(const Emulator& other) { return *this = Emulator(other); }
Emulator::Emulator(Emulator&& other) noexcept = default;
Emulator::~Emulator() = default;

Emulator& Emulator::operator=(Emulator&& other) noexcept {
    if (parts_ && other.parts_) {
        *parts_ = std::move(*other.parts_);  // in place, so that a view from `ram` lasts
    } else {
        parts_ = std::move(other.parts_);
    }
    return *this;
}

std::string Emulator::set_name() const { return parts_->set->name; }
std::vector<std::string> Emulator::warnings() const {
    std::vector<std::string> all = parts_->set->warnings;
    if (parts_->state_warning) all.push_back(*parts_->state_warning);
    return all;
}

i64 Emulator::run(i64 frames, Inputs inputs) {
    if (frames < 0 || static_cast<u64>(frames) > replay::kMaxFrames) {
        refuse("Emulator::run", fmt::format("cannot run {} frames", frames),
               fmt::format("Give a number from 0 to {}.", replay::kMaxFrames));
    }
    i64 resets = 0;
    for (i64 i = 0; i < frames; ++i) {
        parts_->lead_in.reset();
        parts_->machine.set_buttons(static_cast<board::Buttons>(inputs));
        if (parts_->machine.run_frame()) ++resets;
    }
    return resets;
}

i64 Emulator::frame() const { return static_cast<i64>(parts_->machine.state().frame); }
u8 Emulator::peek(u16 address) const { return parts_->machine.peek(address); }
ByteView Emulator::ram() const { return parts_->machine.state().ram; }
void Emulator::poke(u16 address, u8 value) {
    if (parts_->lead_in) {
        // In place, since GCC 14 takes the move of a Change for a read of its unused members.
        replay::Edit& edit = parts_->lead_in->edits.emplace_back();
        edit.moment = replay::Moment::of(parts_->machine.state());
        edit.change = replay::Poke{address, value};
    }
    parts_->machine.poke(address, value);
}

Bytes Emulator::picture() const {
    if (!parts_->machine.outputs().picture)
        refuse("Emulator::picture", "the picture is off", "Set Options::picture to true.");
    constexpr std::size_t kSize = kWidth * kHeight * 3;
    Bytes rgb(kSize);
    parts_->machine.picture().to_rgb(std::span<u8, kSize>(rgb));
    return rgb;
}

std::vector<i16> Emulator::sound() const {
    if (!parts_->machine.outputs().sound)
        refuse("Emulator::sound", "the sound is off", "Set Options::sound to true.");
    const auto samples = parts_->machine.samples();
    return {samples.begin(), samples.end()};
}

Bytes Emulator::save_state() const {
    return replay::encode_state(parts_->machine.state(), *parts_->set, parts_->lead_in);
}

void Emulator::load_state(ByteView state) {
    with_public_errors([&] {
        constexpr std::string_view kPlace = "Emulator::load_state";
        const replay::SavedState saved = replay::decode_state(state, kPlace);
        board::Machine& machine = parts_->machine;
        const board::Outputs outputs = machine.outputs();
        if (std::optional<roms::RomSet> release = roms::other_release_of(*parts_->set, saved.program_crc)) {
            machine = board::Machine(std::make_shared<const board::Roms>(release->image), saved.state.timing);
            parts_->set = std::make_shared<const roms::RomSet>(std::move(*release));
        }
        replay::check_belongs_to(saved, *parts_->set, kPlace);
        machine.set_outputs({.picture = outputs.picture});  // drops the sound of the frame that we leave
        machine.set_outputs(outputs);
        parts_->state_warning = replay::load_state(saved, machine, "the state");
        parts_->lead_in = saved.lead_in;
    });
}

}  // namespace v1
}  // namespace waka

#include "automation/driver.hpp"

#include <fmt/format.h>

#include "board/marks.hpp"
#include "expr/symbol_file.hpp"
#include "replay/opening.hpp"
#include "replay/start_level.hpp"

namespace waka::automation {
namespace {

/// Whether the rest of the frame under way would go otherwise with those buttons.
bool would_notice(const board::Machine& machine, board::Buttons buttons) {
    board::Machine with = machine.bare_copy(), without = machine.bare_copy();
    with.set_buttons(buttons);
    with.run_frame();
    without.run_frame();
    without.set_buttons(buttons);
    return with.state() != without.state();
}

}  // namespace

Driver::Driver(std::shared_ptr<const Program> program, board::Machine machine)
    : program_(std::move(program)), machine_(std::move(machine)), recorder_({state()}) {}

std::vector<std::string> Driver::warnings() const {
    std::vector<std::string> all = program_->warnings;
    if (state_warning_) all.push_back(*state_warning_);
    return all;
}

Driver Driver::copy_with(board::Outputs outputs) const {
    Driver copy = *this;
    copy.ghosts_.reset();
    copy.machine_ = machine_.bare_copy();
    copy.machine_.set_outputs(outputs);
    copy.redo_last_frame();
    return copy;
}

void Driver::redo_last_frame() {
    if (!lead_in_) return;
    const board::State now = state();
    if (now.in_frame) {
        replay::restore_through(lead_in_, now, machine_);
        return;
    }
    machine_.restore(lead_in_->frame_start);
    machine_.run_frame();
    // Pokes since then leave the picture as it was.
    for (std::size_t at = 0; at < now.ram.size(); ++at) {
        if (state().ram[at] != now.ram[at]) machine_.poke(board::kTileRam + at, now.ram[at]);
    }
    machine_.set_registers(now.cpu);
    machine_.set_buttons(now.buttons);
    if (state() != now) machine_.restore(now);
}

void Driver::add_symbols(const Path& file) {
    auto changed = std::make_shared<Program>(*program_);
    std::string text = read_text_file(file, expr::kLargestSymbolFile);
    changed->add_symbols({std::filesystem::absolute(file), std::move(text)});
    program_ = std::move(changed);
}

void Driver::watch_ghosts() {
    if (ghosts_) return;
    ghosts_.emplace(Ghosts{ghosts::Aims(machine_)});
    restart_watcher();
}

void Driver::restart_watcher() {
    ghosts_->watcher = {};
    if (lead_in_ ? lead_in_->frame_start.frame > 0 : state().in_frame)
        ghosts_->watcher.observe(lead_in_ ? lead_in_->frame_start : state(), ghosts_->aims);
    show_ghosts();
}

void Driver::show_ghosts() {
    if (ghosts_ && !state().in_frame && state().frame > 0) ghosts_->watcher.observe(state(), ghosts_->aims);
}

void Driver::hold(board::Buttons buttons) {
    if (buttons == state().buttons) return;
    const replay::Hold change{buttons};
    // Most programs have read the stick by then, and a script can say the same from the next frame.
    const bool can_be_recorded = !state().in_frame || !would_notice(machine_, buttons);
    machine_.set_buttons(buttons);
    add_to_lead_in(change);
    if (!can_be_recorded || recorder_.is_full()) return restart_recording();
    recorder_.add({replay::next_frame_start(state()), change});
}

void Driver::poke(u16 address, u8 data) {
    machine_.poke(address, data);
    note(replay::Poke{address, data});
}

void Driver::set_registers(const z80::Registers& registers) {
    if (registers == state().cpu) return;
    machine_.set_registers(registers);
    add_to_lead_in(replay::SetRegisters{registers});
    restart_recording();
}

void Driver::arrange(const ghosts::Arrangement& arrangement, std::string_view place) {
    if (state().in_frame)
        throw UserError(place, "a game cannot be arranged in mid-frame",
                        "Run 1 frame first, which ends this one.");
    if (const std::optional<UserError> refusal = ghosts::arrange(arrangement, machine_, place))
        throw UserError(*refusal);
    holds_scatter_ =
        holds_scatter_ || arrangement == ghosts::Arrangement(ghosts::HoldPhase{ghosts::Mode::Scatter});
    note(replay::Arrange{arrangement});
}

void Driver::note(const replay::Change& change) {
    add_to_lead_in(change);
    show_ghosts();
    if (state().in_frame || recorder_.is_full()) return restart_recording();
    recorder_.add({state().frame, change});
}

void Driver::add_to_lead_in(const replay::Change& change) {
    if (!lead_in_ || !state().in_frame) return;
    if (lead_in_->edits.size() == replay::kMaxLeadInEdits) return lead_in_.reset();
    lead_in_->edits.push_back({replay::Moment::of(state()), change});
}

std::optional<replay::LeadIn> Driver::lead_in_if_mid_frame() const {
    return state().in_frame ? lead_in_ : std::nullopt;
}

void Driver::restart_recording() { recorder_ = Recorder({state(), lead_in_if_mid_frame()}); }

void Driver::prepare_frame() {
    if (!holds_scatter_ || state().in_frame || !ghosts::scatter_is_running_out(machine_)) return;
    // As pokes, since the line that held the phase may be no longer in the recording.
    for (const int byte : {0, 1}) poke(ghosts::address::kPhaseTimer + byte, 0);
}

bool Driver::begin_frame() {
    if (state().in_frame) return false;
    prepare_frame();
    if (!lead_in_) lead_in_.emplace();
    lead_in_->frame_start = state();
    lead_in_->edits.clear();
    return machine_.begin_frame();
}

void Driver::end_frame() {
    if (!ghosts_) return;
    ghosts_->aims.observe(machine_);
    show_ghosts();
}

bool Driver::run_frame() {
    const bool watchdog_reset = begin_frame();
    machine_.run_frame();
    end_frame();
    return watchdog_reset;
}

bool Driver::skip_frame() {
    prepare_frame();
    lead_in_.reset();
    const bool watchdog_reset = machine_.skip_frame();
    end_frame();
    return watchdog_reset;
}

const board::Step& Driver::step() {
    begin_frame();
    const board::Step& step = machine_.step();
    if (step.ended_frame) end_frame();
    return step;
}

bool Driver::run_to(u16 address, u64 frames) {
    const u16 wanted = machine_.without_mirrors(address);
    const auto is_there = [&] {
        const z80::Registers& cpu = state().cpu;
        return !cpu.halted && !machine_.interrupt_is_next() && machine_.without_mirrors(cpu.pc) == wanted;
    };
    board::Marks marks;
    for (const u16 mirror : {0x0000, 0x8000}) marks.add(board::Marks::Kind::Code, address ^ mirror);

    // Laying the marks takes longer than stepping through a frame or two.
    const u64 end = state().frame + frames, first_with_marks = state().frame + 2;
    if (state().in_frame && frames > 0) step();
    while (state().frame < end) {
        begin_frame();
        if (machine_.sleeps_to_frame_end() ||
            (!is_there() && state().frame >= first_with_marks && machine_.run_to_mark(marks))) {
            run_frame();
        } else if (is_there()) {
            return true;
        } else {
            step();
        }
    }
    return false;
}

void Driver::start_game(int level, std::string_view place) {
    if (level < 1 || level > replay::kLastLevel) {
        throw UserError(place, fmt::format("there is no level {}", level),
                        fmt::format("Give one from 1 to {}.", replay::kLastLevel));
    }
    if (level > 1 && !replay::takes_start_level(machine_))
        throw replay::level_refusal(level, program_->set.title);
    replay::Timeline trial(machine_.bare_copy(), {}, replay::Timeline::Snapshots::Off);
    if (!replay::start_game(trial, level)) {
        if (level > 1) {
            throw UserError(place, fmt::format("a game is under way, so it cannot start on level {}", level),
                            "Leave the level out, or start from power-on.");
        }
        throw UserError(place, fmt::format("no maze comes into play on {}", program_->set.title),
                        "This needs a program that keeps its game where Pac-Man does in RAM, and that starts "
                        "one after a coin and the start button.");
    }
    auto next = trial.inputs().begin();
    while (state().frame < trial.state().frame) {
        for (; !state().in_frame && next != trial.inputs().end() && next->frame == state().frame; ++next) {
            replay::perform(next->change, machine_);
            note(next->change);
        }
        state().frame + 1 == trial.state().frame ? run_frame() : skip_frame();
    }
}

Bytes Driver::save_state() const {
    return replay::encode_state(state(), program_->set, lead_in_if_mid_frame());
}

void Driver::load_state(ByteView bytes, std::string_view place) {
    const replay::SavedState saved = replay::decode_state(bytes, place);
    const board::Outputs outputs = machine_.outputs();
    if (std::optional<roms::RomSet> release = roms::other_release_of(program_->set, saved.program_crc)) {
        program_ =
            std::make_shared<const Program>(std::move(*release), program_->origin, program_->symbol_files);
        machine_ =
            board::Machine(std::make_shared<const board::Roms>(program_->set.image), saved.state.timing);
        if (ghosts_) ghosts_->aims = ghosts::Aims(machine_);
    }
    replay::check_belongs_to(saved, program_->set, place);
    machine_.set_outputs({.picture = outputs.picture});  // drops the sound of the frame that we leave
    machine_.set_outputs(outputs);
    state_warning_ = replay::load_state(saved, machine_, "the state");
    lead_in_ = saved.lead_in;
    holds_scatter_ = false;
    restart_recording();
    if (!ghosts_) return;
    ghosts_->aims.forget_choices();
    restart_watcher();
}

Driver power_on(const replay::LaunchOptions& flags, replay::Script heading, board::Outputs outputs) {
    replay::Launch launch = replay::launch(flags, std::move(heading));
    launch.machine.set_outputs(outputs);
    replay::LaunchOptions found_by{.roms = flags.contents ? "" : flags.roms, .set = flags.set};
    // The current folder may change before a recording is saved.
    if (std::error_code error; flags.roms != "builtin" && std::filesystem::exists(found_by.roms, error))
        found_by.roms = std::filesystem::absolute(flags.roms).lexically_normal().string();
    return {std::make_shared<const Program>(std::move(launch.set), std::move(found_by)),
            std::move(launch.machine)};
}

}  // namespace waka::automation

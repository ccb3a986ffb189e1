#include "replay/launch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "host/output_guard.hpp"
#include "replay/opening.hpp"
#include "replay/state_file.hpp"
#include "roms/dips.hpp"
#include "roms/patches/patch_files.hpp"
#include "roms/patches/patching.hpp"

namespace waka::replay {
namespace {

std::optional<roms::RomSet> try_to_load(const roms::Request& request) {
    try {
        return roms::load(request);
    } catch (const UserError&) {
        return std::nullopt;
    }
}

bool is_unmodified(const roms::RomSet& set) {
    return set.program_is_exact() && set.count(roms::Role::Graphics, roms::ChipState::Modified) == 0;
}

/// Whether `guess` is only the chips of a good dump of `real` in other sockets. Ms. Pac-Man's would pass for
/// Pac-Man with new art, and Pac-Man Plus's for a hack.
bool is_mistaken_for(const roms::RomSet& real, const roms::RomSet& guess) {
    const auto is_real = [&](const roms::FoundChip& found) {
        const bool is_eprom =
            found.chip->role == roms::Role::Program || found.chip->role == roms::Role::Graphics;
        return !is_eprom || std::ranges::any_of(real.chips, [&](const roms::FoundChip& other) {
            return other.file == found.file && other.path == found.path;
        });
    };
    return !real.based_on_builtin && is_unmodified(real) && std::ranges::all_of(guess.chips, is_real);
}

class Launcher {
public:
    Launcher(const LaunchOptions& options, Script script) : options_(options), script_(std::move(script)) {}

    Launch launch() {
        if (!options_.input.empty() && script_ == Script{}) {
            warnings_.push_back(options_.input.string() + " holds no inputs, so nothing is pressed");
        }
        read_starting_state();
        roms::RomSet set = roms::apply_patches(load_set(), patches());
        if (saved_ && !options_.changed_program) check_belongs_to(*saved_, set, state_path_.string());
        check_recorded_set(set);
        warn_of_lost_poke(set);
        check_controls(set);
        for (const Path& file : set.files) OutputGuard::note_input(file);

        board::Machine machine(std::make_shared<const board::Roms>(set.image), timing());
        if (saved_) {
            if (auto warning = load_state(*saved_, machine, state_path_.string()))
                warnings_.push_back(*warning);
            carry_buttons_to(saved_->state);
            carry_alterations_to(machine);
        }
        machine.set_dsw(dsw(set));
        machine.set_every_cycle(options_.every_cycle);
        check_level(machine, set);
        std::vector<Cheat> cheats = read_cheat_files();
        SetCheats on;
        for (const std::string& name : options_.cheats)
            on = with_cheat(cheats, name, std::move(on), "--cheat");
        return {std::move(request_), std::move(set),       std::move(machine),
                std::move(script_),  std::move(warnings_), saved_ ? saved_->lead_in : std::nullopt,
                std::move(cheats),   std::move(on),        options_.level};
    }

private:
    void overrule(const Path& file, std::string_view had, std::string_view used) {
        warnings_.push_back(fmt::format("{} was made with {}, but runs with {}", file.string(), had, used));
    }

    void check_level(const board::Machine& machine, const roms::RomSet& set) {
        if (!options_.level) return;
        if (!(*options_.level > 1 ? takes_start_level(machine) : first_maze_of(machine, 1).has_value()))
            throw level_refusal(*options_.level, set.title);
        for (const Input& input : script_.inputs) {
            const auto* start = std::get_if<StartLevel>(&input.change);
            if (start == nullptr || start->level == *options_.level) continue;
            return overrule(options_.input, fmt::format("level {}", start->level),
                            fmt::format("level {}", *options_.level));
        }
    }

    std::vector<Cheat> read_cheat_files() {
        if (options_.cheat_files.empty() && !options_.cheats.empty())
            throw UserError("--cheat", "names a cheat, but no file of them is given", "Add --cheats FILE.");
        std::vector<Cheat> all;
        for (const Path& file : options_.cheat_files) {
            const std::vector<Cheat> cheats = read_cheats(file);
            if (const std::string gaps = describe_unsupported(cheats); !gaps.empty())
                warnings_.push_back(fmt::format("{}: {}", file.string(), gaps));
            add_cheats(all, cheats);
        }
        return all;
    }

    void read_starting_state() {
        const Path recorded = script_.state.empty() ? Path() : options_.input.parent_path() / script_.state;
        OutputGuard::note_input(recorded);
        state_path_ = options_.state.empty() ? recorded : options_.state;
        if (!recorded.empty() && recorded != state_path_)
            overrule(options_.input, recorded.string(), state_path_.string());
        if (!state_path_.empty()) saved_ = read_state(state_path_);
    }

    roms::RomSet load_set() {
        request_ = {options_.roms, options_.set, options_.folders,
                    saved_ ? saved_->program_crc : script_.program_crc};
        if (options_.contents) return roms::load(request_, *options_.contents);
        const std::string& named = saved_ ? saved_->set : script_.set;
        if (named.empty() || !options_.set.empty()) return roms::load(request_);
        if (options_.roms.empty()) {
            (named == "builtin" ? request_.roms : request_.set) = named;
            return load_named_set(named, saved_ ? state_path_ : options_.input);
        }
        // The name picks among the sets that ROMS holds, but ROMS wins if it holds only another.
        std::error_code error;
        if (named == "builtin" || options_.roms == "builtin" ||
            !std::filesystem::exists(options_.roms, error)) {
            return roms::load(request_);
        }
        roms::Request by_name = request_;
        by_name.set = named;
        std::optional<roms::RomSet> set = try_to_load(by_name);
        if (!set) return roms::load(request_);
        if (!is_unmodified(*set)) {
            std::optional<roms::RomSet> own = try_to_load(request_);
            if (own && is_mistaken_for(*own, *set)) return std::move(*own);
        }
        request_ = by_name;
        return std::move(*set);
    }

    /// The user did not ask for it, so an error must say who did.
    [[nodiscard]] roms::RomSet load_named_set(std::string_view name, const Path& needed_by) const {
        try {
            return roms::load(request_);
        } catch (const roms::SetNotFound& error) {
            throw roms::SetNotFound(error, needed_by);
        } catch (const UserError& error) {
            throw UserError(needed_by.string(),
                            fmt::format("needs the set {}, which cannot be loaded", quote(name)),
                            error.what());
        }
    }

    [[nodiscard]] std::vector<roms::Patch> patches() const {
        return options_.patches.empty() ? script_.patches : roms::read_patches(options_.patches);
    }

    void warn_of_lost_poke(const roms::RomSet& set) {
        const Input* input = first_lost_poke(script_, *set.image.kit);
        if (input == nullptr) return;
        const u16 address = std::get<Poke>(input->change).address;
        warnings_.push_back(
            fmt::format("{} pokes {:04x} in frame {}, {}", options_.input.string(), address, input->frame,
                        board::is_on_shared_bus(address)
                            ? "where the board has nothing to write to"
                            : "which is ROM and so does not change. To change the program, use --patch"));
    }

    /// A script may name buttons and DIP switches that only other games have.
    void check_controls(const roms::RomSet& set) {
        board::Buttons pressed = 0;
        for (const Input& input : script_.inputs) {
            if (const auto* hold = std::get_if<Hold>(&input.change)) pressed |= hold->buttons;
            if (const auto* moved = std::get_if<MoveDips>(&input.change))
                roms::check_dsw(set, moved->dsw,
                                fmt::format("{}, frame {}", options_.input.string(), input.frame));
        }
        if (script_.dsw) roms::check_dsw(set, *script_.dsw, options_.input.string());
        if (options_.dsw) roms::check_dsw(set, *options_.dsw, "--dsw");
        if (const board::Buttons absent = pressed & ~set.image.panel->fitted(); absent != 0) {
            warnings_.push_back(
                fmt::format("{} presses {}, which {} does not have. `waka roms {} --controls` lists its own",
                            options_.input.string(), format_buttons(absent), set.name, set.known_set->name));
        }
    }

    void check_recorded_set(const roms::RomSet& set) {
        if (script_.program_crc && *script_.program_crc != set.program_crc) {
            overrule(options_.input, fmt::format("program {:08x}", *script_.program_crc),
                     fmt::format("program {:08x} ({})", set.program_crc, set.name));
        } else if (!script_.set.empty() && script_.set != set.name) {
            overrule(options_.input, "set " + script_.set, "set " + set.name);
        }
    }

    board::Timing timing() {
        const auto text = [](board::Timing timing) { return fmt::format("timing {}", name_of(timing)); };
        const board::Timing asked = options_.timing.value_or(script_.timing.value_or(board::Timing::Board));
        const board::Timing used = saved_ ? saved_->state.timing : asked;
        if (options_.timing && asked != used) {
            warnings_.push_back(fmt::format("{} has {}, which cannot change in mid-run, so {} is ignored",
                                            state_path_.string(), text(used), text(asked)));
        }
        if (script_.timing && *script_.timing != used)
            overrule(options_.input, text(*script_.timing), text(used));
        return used;
    }

    board::Switches dsw(const roms::RomSet& set) {
        const auto text = [](board::Switches dsw) { return fmt::format("dsw 0x{:02x}", dsw); };
        const std::optional<board::Switches> stored = saved_ ? saved_->state.dsw : script_.dsw;
        board::Switches used = options_.dsw.value_or(stored.value_or(set.default_dsw));
        for (const std::string& dip : options_.dips) used = roms::apply_dip(set, used, dip);
        if (stored && *stored != used)
            overrule(saved_ ? state_path_ : options_.input, text(*stored), text(used));
        return used;
    }

    /// Buttons that the script pressed before the state's frame are still down, whatever the state had.
    void carry_buttons_to(const board::State& state) {
        const u64 frame = next_frame_start(state);
        Hold held{state.buttons};
        auto next = script_.inputs.begin();
        for (; next != script_.inputs.end() && next->frame < frame; ++next) {
            if (const auto* hold = std::get_if<Hold>(&next->change)) held = *hold;
        }
        if (held.buttons == state.buttons) return;
        // In place, since GCC takes the move of a Change for a read of its unused members.
        Input& carried = *script_.inputs.emplace(next);
        carried.frame = frame;
        carried.change = held;
    }

    /// So are its freezes, cheats and edits to the ROM, which no state holds.
    void carry_alterations_to(const board::Machine& machine) {
        const u64 frame = next_frame_start(machine.state());
        const auto next = std::ranges::lower_bound(script_.inputs, frame, {}, &Input::frame);
        Alterations made(machine);
        for (const Input& input : std::span(script_.inputs.begin(), next)) made.note(input.change, machine);
        std::vector<Input> carried;
        for (Change& change : made.changes_from(machine.roms().image))
            carried.push_back({frame, std::move(change)});
        script_.inputs.insert(next, carried.begin(), carried.end());
    }

    const LaunchOptions& options_;
    Script script_;
    Path state_path_;
    std::optional<SavedState> saved_;
    roms::Request request_;
    std::vector<std::string> warnings_;
};

}  // namespace

Timeline Launch::timeline(Timeline::Snapshots snapshots, std::vector<Input> inputs) const {
    if (level)
        std::erase_if(inputs,
                      [](const Input& input) { return std::holds_alternative<StartLevel>(input.change); });
    Timeline run(machine, std::move(inputs), snapshots, lead_in);
    if (level) run.edit(StartLevel{*level});
    if (cheats_on != SetCheats{}) run.edit(cheats_on);
    return run;
}

Launch launch(const LaunchOptions& options) {
    return launch(options, options.input.empty() ? Script{} : read_script(options.input));
}

Launch launch(const LaunchOptions& options, Script script) {
    return Launcher(options, std::move(script)).launch();
}

Launch relaunch(LaunchOptions& options, const Path& roms, Script script) {
    LaunchOptions wanted = options;
    wanted.changed_program = true;
    if (!options.input.empty()) script = read_script(options.input);
    if (!roms.empty()) {
        wanted.roms = roms.string();
        wanted.patches.clear();
        script.patches.clear();
    }
    Launch launched = launch(wanted, std::move(script));
    options = std::move(wanted);
    return launched;
}

}  // namespace waka::replay

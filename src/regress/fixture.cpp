#include "regress/fixture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "expr/symbol_file.hpp"
#include "host/shell.hpp"

namespace waka::regress {
namespace {

constexpr std::array<std::string_view, 1> kBuiltin{"builtin"};

bool is_present(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

bool is_named_set(const std::string& roms) { return roms.find_first_of("/.") == std::string::npos; }

/// All that a fixture at power-on depends on.
std::string fixture_key(const replay::LaunchOptions& options, const replay::Script& script,
                        std::span<const Path> symbol_files) {
    const replay::Script heading{.set = script.set,
                                 .timing = script.timing,
                                 .dsw = script.dsw,
                                 .program_crc = script.program_crc,
                                 .patches = script.patches};
    std::string key = fmt::format(
        "{}\n{}\n{}\n{}\n{}\n{}", options.roms, options.set, options.timing ? name_of(*options.timing) : "",
        options.dsw ? *options.dsw : -1, fmt::join(options.dips, " "), replay::format_script(heading));
    for (const Path& file : options.patches) key += "\npatch " + file.string();
    for (const Path& file : options.cheat_files) key += "\ncheats " + file.string();
    for (const std::string& name : options.cheats) key += "\ncheat " + name;
    if (options.level) key += fmt::format("\nlevel {}", *options.level);
    for (const Path& file : symbol_files) key += '\n' + file.string();
    return key;
}

std::shared_ptr<Fixture> make_fixture(const replay::LaunchOptions& options, replay::Script script,
                                      std::span<const Path> symbol_files) {
    auto fixture = std::make_shared<Fixture>(Fixture{replay::launch(options, std::move(script))});
    fixture->symbols = expr::symbols_for(fixture->launch.set, symbol_files);
    return fixture;
}

}  // namespace

std::shared_ptr<const Fixture> FixtureCache::fixture_for(const replay::LaunchOptions& options,
                                                         replay::Script& script,
                                                         std::span<const Path> symbol_files) {
    if (!options.state.empty() || !script.state.empty()) {
        // Starting from a state may add an input, for the buttons that are down already.
        const std::shared_ptr<Fixture> fixture = make_fixture(options, script, symbol_files);
        script.inputs = std::move(fixture->launch.script.inputs);
        return fixture;
    }
    // The launch warns of a script with nothing in it, a lost poke or another level, which a shared fixture
    // would hide.
    if (!options.input.empty() &&
        (script == replay::Script{} || options.level || first_lost_poke(script, board::kNoKit) != nullptr))
        return make_fixture(options, script, symbol_files);
    const std::string key = fixture_key(options, script, symbol_files);
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = fixtures_.find(key); found != fixtures_.end()) return found->second;
    }
    const std::shared_ptr<Fixture> fixture = make_fixture(options, script, symbol_files);
    fixture->launch.script = {};
    // A warning names this test's recording, so no other test may get it.
    if (fixture->launch.warnings.empty()) {
        const std::scoped_lock lock(mutex_);
        if (fixtures_.size() == kMaxFixtures) fixtures_.clear();
        fixtures_.emplace(key, fixture);
    }
    return fixture;
}

replay::LaunchOptions launch_options_of(const TestFile& test, const Settings& settings) {
    replay::LaunchOptions options{.roms = test.roms,
                                  .set = test.set,
                                  .folders = settings.folders,
                                  .timing = test.timing,
                                  .dsw = test.dsw,
                                  .dips = test.dips,
                                  .input = test.resolve(test.input),
                                  .state = test.resolve(test.state),
                                  .changed_program = test.changed_program,
                                  .cheats = test.cheat,
                                  .level = test.level};
    for (const std::string& file : test.cheats) options.cheat_files.push_back(test.resolve(file));
    for (const std::string& patch : test.patches) options.patches.push_back(test.resolve(patch));
    if (test.roms.empty() || test.roms == "builtin") return options;
    const Path beside = test.resolve(test.roms);
    if (is_present(beside)) {
        options.roms = beside.string();
    } else if (!is_named_set(test.roms)) {
        throw UserError(test.path.string(), fmt::format("its ROMs, {}, do not exist", beside.string()),
                        "Build them, or mend `roms`: a path there is relative to the test file.");
    } else if (const std::string hint = did_you_mean(test.roms, kBuiltin); !hint.empty()) {
        throw UserError(test.path.string(), quote(test.roms) + " is not a set",
                        hint + "It is all in lower case.");
    } else if (is_present(test.roms)) {
        // The loader would take the name for that file in the current folder.
        options.roms.clear();
        if (options.set.empty()) options.set = test.roms;
    }
    return options;
}

std::string debug_command(const replay::LaunchOptions& options, const roms::RomSet& set,
                          std::span<const Path> symbol_files, std::optional<u64> frame) {
    // The debugger does not know the folders that a name was looked up in, so it gets the place.
    const bool looked_up = !set.files.empty() && (options.roms.empty() || !is_present(options.roms));
    const std::string roms = looked_up ? set.source : options.roms.empty() ? set.name : options.roms;

    std::string command = "waka debug " + shell_word(roms);
    const auto add = [&](std::string_view flag, const std::string& value) {
        if (!value.empty()) command += fmt::format(" {} {}", flag, shell_word(value));
    };
    add("--set", looked_up && options.set.empty() ? set.name : options.set);
    for (const Path& patch : options.patches) add("--patch", patch.string());
    if (options.timing) add("--timing", std::string(name_of(*options.timing)));
    if (options.dsw) add("--dsw", fmt::format("0x{:02x}", *options.dsw));
    for (const std::string& dip : options.dips) add("--dip", dip);
    if (options.level) add("--level", std::to_string(*options.level));
    add("--input", options.input.string());
    add("--load-state", options.state.string());
    if (options.changed_program) command += " --changed-program";
    for (const Path& file : options.cheat_files) add("--cheats", file.string());
    for (const std::string& name : options.cheats) add("--cheat", name);
    for (const Path& file : symbol_files) add("--symbols", file.string());
    if (frame) add("--frame", std::to_string(*frame));
    return command;
}

}  // namespace waka::regress

#include "regress/test_maker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <functional>
#include <sstream>

#include "base/text.hpp"
#include "host/output_guard.hpp"
#include "host/text.hpp"
#include "regress/test_run.hpp"
#include "replay/state_file.hpp"

namespace waka::regress {
namespace {

std::string toml_string(const std::string& text) {
    toml::value<std::string> line(printable(text));
    std::ranges::replace(*line, '\n', ' ');
    using enum toml::format_flags;
    std::ostringstream quoted;
    quoted << toml::toml_formatter(line, allow_unicode_strings | allow_real_tabs_in_strings);
    return quoted.str();
}

class TestMaker {
public:
    explicit TestMaker(const TestOrder& order)
        : order_(order),
          script_(replay::read_script(order.machine.input)),
          test_path_(order.output.empty() ? Path(order.machine.input).replace_extension(".toml")
                                          : order.output),
          folder_(real_path("." / test_path_.parent_path())),
          state_(script_.state.empty() ? Path() : order.machine.input.parent_path() / script_.state),
          is_beside_(real_path("." / order.machine.input.parent_path()) == folder_),
          input_(is_beside_ ? test_path_.parent_path() / order.machine.input.filename() : sibling(".input")) {
    }

    MadeTest make() {
        refuse_bad_order();
        const std::string text = test_text();
        TestFile test = parse_test_file(text, test_path_);
        test.input = std::filesystem::absolute(order_.machine.input).string();
        make_folders(test_path_.parent_path());
        SuiteContext suite{.settings = {.folders = order_.machine.folders, .update = true}};
        MadeTest made{run_test(test, suite)};
        if (made.result.status != Result::Status::Passed) return made;

        made.written = files_to_write();
        if (!is_beside_) copy_recording();
        for (const GoldenUpdate& update : made.result.updates) {
            if (update.draft) update.draft->publish();
        }
        write_file(test_path_, text, FileKind::Test);
        return made;
    }

private:
    [[nodiscard]] Path sibling(const char* extension) const {
        return Path(test_path_).replace_extension(extension);
    }

    [[nodiscard]] bool copies_state() const {
        return !is_beside_ && !state_.empty() && real_path(state_) != real_path(sibling(".state"));
    }

    [[nodiscard]] std::vector<Path> files_to_write() const {
        std::vector<Path> files{test_path_, sibling(".trace"), sibling(".png")};
        if (!is_beside_) files.push_back(input_);
        if (copies_state()) files.push_back(sibling(".state"));
        return files;
    }

    void refuse_bad_order() const {
        std::error_code error;
        if (!std::filesystem::is_regular_file(order_.machine.input, error)) {
            throw UserError(order_.machine.input.string(), "is not an ordinary file",
                            "Save the recording first.");
        }
        if (lower_case(test_path_.extension().string()) != ".toml") {
            throw UserError(test_path_.string(), "cannot be the test file",
                            "Give --output a new name that ends in .toml.");
        }
        if (order_.frames.value_or(script_.frames.value_or(0)) == 0) {
            throw UserError(order_.machine.input.string(), "does not say how long it is", "Add --frames N.");
        }
        for (const Path& file : files_to_write()) {
            if (order_.replace || !std::filesystem::exists(file, error)) continue;
            throw UserError(file.string(), "exists already",
                            "Choose another --output, or replace it with --force.");
        }
        OutputGuard::check(test_path_, FileKind::Test);
        if (!is_beside_) OutputGuard::check(input_, FileKind::Script);
        if (copies_state()) OutputGuard::check(sibling(".state"), FileKind::State);
    }

    [[nodiscard]] std::string from_test(const Path& path) const {
        return real_path(path).lexically_proximate(folder_).generic_string();
    }

    [[nodiscard]] std::string roms_key() const {
        const std::string& roms = order_.machine.roms;
        for (const std::string& name : {order_.machine.set, script_.set}) {
            if (roms.empty() && !name.empty()) return name;
        }
        if (roms.empty()) return "builtin";
        std::error_code error;
        if (roms == "builtin" || (!Path(roms).has_parent_path() && !std::filesystem::exists(roms, error)))
            return roms;
        // With `./`, a folder that goes missing is an error rather than a set to skip.
        const std::string relative = from_test(roms);
        return relative.find_first_of("/.") == std::string::npos ? "./" + relative : relative;
    }

    /// A key for each flag that was given.
    [[nodiscard]] std::string machine_keys() const {
        const replay::LaunchOptions& machine = order_.machine;
        std::string text;
        const auto add_list = [&](std::string_view key, const auto& items, const auto& text_of_item) {
            std::vector<std::string> quoted;
            quoted.reserve(items.size());
            for (const auto& item : items) quoted.push_back(toml_string(text_of_item(item)));
            if (!quoted.empty()) text += fmt::format("{} = [{}]\n", key, fmt::join(quoted, ", "));
        };
        if (!machine.set.empty()) text += fmt::format("set = {}\n", toml_string(machine.set));
        add_list("patches", machine.patches, [&](const Path& patch) { return from_test(patch); });
        if (machine.timing) text += fmt::format("timing = \"{}\"\n", name_of(*machine.timing));
        if (machine.dsw) text += fmt::format("dsw = 0x{:02x}\n", *machine.dsw);
        if (machine.level) text += fmt::format("level = {}\n", *machine.level);
        add_list("dips", machine.dips, std::identity());
        if (!machine.state.empty())
            text += fmt::format("state = {}\n", toml_string(from_test(machine.state)));
        if (machine.changed_program) text += "changed_program = true\n";
        add_list("cheats", machine.cheat_files, [&](const Path& file) { return from_test(file); });
        add_list("cheat", machine.cheats, std::identity());
        return text;
    }

    [[nodiscard]] std::string test_text() const {
        const u64 frames = order_.frames.value_or(script_.frames.value_or(0));
        const Path& state = order_.machine.state.empty() ? state_ : order_.machine.state;
        const u64 first = state.empty() ? 0 : replay::read_state(state).state.frame;
        std::string text = fmt::format(
            "name = {}\nroms = {}\n{}input = {}\nframes = {}\n",
            toml_string(order_.name.empty() ? test_path_.stem().string() : order_.name),
            toml_string(roms_key()), machine_keys(), toml_string(input_.filename().string()), frames);
        if (order_.watchdog_resets > 0) text += fmt::format("watchdog_resets = {}\n", order_.watchdog_resets);
        return text + fmt::format("\n[[expect]]\ntrace = {}\n\n[[expect]]\nframe = {}\npicture = {}\n",
                                  toml_string(sibling(".trace").filename().string()), first + frames - 1,
                                  toml_string(sibling(".png").filename().string()));
    }

    void copy_recording() const {
        if (state_.empty())
            return write_file(input_, read_file(order_.machine.input, replay::kMaxScriptSize),
                              FileKind::Script);
        replay::Script copy = script_;
        copy.state = sibling(".state").filename();
        if (copies_state())
            write_file(sibling(".state"), read_file(state_, replay::kMaxStateFileSize), FileKind::State);
        write_file(input_, replay::format_script(copy), FileKind::Script);
    }

    const TestOrder& order_;
    replay::Script script_;
    Path test_path_, folder_, state_;
    bool is_beside_;
    Path input_;
};

}  // namespace

MadeTest make_test(const TestOrder& order) { return TestMaker(order).make(); }

}  // namespace waka::regress

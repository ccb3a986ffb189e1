#include "regress/test_maker.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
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
          script_(replay::read_script(order.recording)),
          test_path_(order.output.empty() ? Path(order.recording).replace_extension(".toml") : order.output),
          folder_(identity_of("." / test_path_.parent_path())),
          state_(script_.state.empty() ? Path() : order.recording.parent_path() / script_.state),
          is_beside_(identity_of("." / order.recording.parent_path()) == folder_),
          input_(is_beside_ ? test_path_.parent_path() / order.recording.filename() : sibling(".input")) {}

    MadeTest make() {
        refuse_bad_order();
        const std::string text = test_text();
        TestFile test = parse_test_file(text, test_path_);
        test.input = std::filesystem::absolute(order_.recording).string();
        make_folders(test_path_.parent_path());
        SuiteContext suite{.settings = {.folders = order_.folders, .update = true}};
        MadeTest made{run_test(test, suite)};
        if (made.result.status != Result::Status::Passed) return made;

        made.written = files_to_write();
        if (!is_beside_) copy_recording();
        for (const GoldenUpdate& update : made.result.updates) {
            if (update.draft) update.draft->publish();
        }
        write_file(test_path_, text);
        return made;
    }

private:
    [[nodiscard]] Path sibling(const char* extension) const {
        return Path(test_path_).replace_extension(extension);
    }

    [[nodiscard]] std::vector<Path> files_to_write() const {
        std::vector<Path> files{test_path_, sibling(".trace"), sibling(".png")};
        if (!is_beside_) files.push_back(input_);
        if (!is_beside_ && !state_.empty()) files.push_back(sibling(".state"));
        return files;
    }

    void refuse_bad_order() const {
        std::error_code error;
        if (!std::filesystem::is_regular_file(order_.recording, error)) {
            throw UserError(order_.recording.string(), "is not an ordinary file",
                            "Save the recording first.");
        }
        if (lower_case(test_path_.extension().string()) != ".toml" ||
            identity_of(test_path_) == identity_of(order_.recording)) {
            throw UserError(test_path_.string(), "cannot be the test file",
                            "Give --output a new name that ends in .toml.");
        }
        if (order_.frames.value_or(script_.frames.value_or(0)) == 0) {
            throw UserError(order_.recording.string(), "does not say how long it is", "Add --frames N.");
        }
        for (const Path& file : files_to_write()) {
            if (order_.replace || !std::filesystem::exists(file, error)) continue;
            throw UserError(file.string(), "exists already",
                            "Choose another --output, or replace it with --force.");
        }
    }

    [[nodiscard]] std::string roms_key() const {
        std::error_code error;
        if (order_.roms.empty()) return script_.set.empty() ? "builtin" : script_.set;
        const bool is_name = order_.roms == "builtin" || (!Path(order_.roms).has_parent_path() &&
                                                          !std::filesystem::exists(order_.roms, error));
        if (is_name) return order_.roms;
        // With `./`, a folder that goes missing is an error rather than a set to skip.
        const std::string relative = identity_of(order_.roms).lexically_proximate(folder_).generic_string();
        return relative.find_first_of("/.") == std::string::npos ? "./" + relative : relative;
    }

    [[nodiscard]] std::string test_text() const {
        const u64 frames = order_.frames.value_or(script_.frames.value_or(0));
        const u64 first = state_.empty() ? 0 : replay::read_state(state_).state.frame;
        std::string text =
            fmt::format("name = {}\nroms = {}\ninput = {}\nframes = {}\n",
                        toml_string(order_.name.empty() ? test_path_.stem().string() : order_.name),
                        toml_string(roms_key()), toml_string(input_.filename().string()), frames);
        if (order_.watchdog_resets > 0) text += fmt::format("watchdog_resets = {}\n", order_.watchdog_resets);
        return text + fmt::format("\n[[expect]]\ntrace = {}\n\n[[expect]]\nframe = {}\npicture = {}\n",
                                  toml_string(sibling(".trace").filename().string()), first + frames - 1,
                                  toml_string(sibling(".png").filename().string()));
    }

    void copy_recording() const {
        if (state_.empty()) return write_file(input_, read_file(order_.recording, replay::kMaxScriptSize));
        replay::Script copy = script_;
        copy.state = sibling(".state").filename();
        write_file(sibling(".state"), read_file(state_, replay::kMaxStateFileSize));
        write_file(input_, replay::format_script(copy));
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

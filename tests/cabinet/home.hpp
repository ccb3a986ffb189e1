#pragma once

#include "cabinet/cabinet.hpp"
#include "harness/harness.hpp"

namespace waka::test {

/// A player's folders, in which cabinets with the built-in game can be started one after another.
struct Home {
    [[nodiscard]] cabinet::Cabinet start(const cabinet::PlayOptions& options = {}) const {
        return {replay::launch(options.launch), options, storage};
    }

    /// A folder of Tidepool's chips with an unused byte of the program changed, so that it is a game of its
    /// own.
    [[nodiscard]] Path make_dump(const Path& name, u8 mark) const {
        for (const auto& chip : std::filesystem::directory_iterator(source_path("src/builtin/image"))) {
            Bytes bytes = read_file(chip.path(), kMiB);
            if (chip.path().extension() == ".6j") bytes[0xff0] = mark;
            folder.write(name / chip.path().filename(), bytes);
        }
        return real_path(folder / name);
    }

    ScratchFolder folder;
    cabinet::Storage storage{folder / "config", folder / "data"};
};

inline cabinet::Control control(std::string_view name) { return cabinet::parse_control(name).value(); }

/// All that is on show, a line each.
inline std::string notices_of(cabinet::Cabinet& cabinet) {
    std::string text;
    for (const cabinet::Notice& notice : cabinet.notices().all()) text += notice.text + '\n';
    return text;
}

}  // namespace waka::test

#pragma once

#include <span>
#include <stdexcept>
#include <string>

#include "ghosts/observing/collisions.hpp"
#include "ghosts/overlay/style.hpp"
#include "replay/script.hpp"
#include "roms/rom_set.hpp"

namespace waka::lab {

class Take;

/// A row of the list of lessons.
struct Topic {
    std::string_view name, title, introduction;
    void (*stage)(Take&);
};

std::span<const Topic> all_topics();

/// In any letter case. Throws a UserError that lists the names.
const Topic& topic_named(std::string_view name);

/// A topic, worked out for one program: a recording, and what to say as it plays.
struct Lesson {
    struct Step {
        u64 frame;  // it begins when this frame is next
        std::string text;
        ghosts::OverlayStyle style;
        bool pauses = false;  // for long enough to read it
        std::optional<ghosts::HalfFrame> magnified;
    };

    /// Frames that only set the scene, and are not shown.
    struct Cut {
        u64 from, to;
    };

    const Topic* topic = nullptr;
    replay::Script recording;  // from power-on
    std::vector<Step> steps;
    std::vector<Cut> cuts;
};

/// The program did not do what a lesson would claim. The message is a whole sentence that says what it did.
struct CannotShow : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Tries scenes on copies of a machine at power-on until one shows the topic. The same program and
/// switches always give the same lesson. Throws CannotShow.
Lesson make_lesson(const Topic& topic, const board::Machine& power_on, const roms::RomSet& set);

/// Its title, its introduction and each step with its frame. Whole lines.
std::string text_of(const Lesson& lesson);

/// The recording as a file, with that text as comments.
std::string recording_text(const Lesson& lesson);

}  // namespace waka::lab

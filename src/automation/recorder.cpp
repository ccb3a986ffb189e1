#include "automation/recorder.hpp"

#include <utility>

namespace waka::automation {

void Recorder::add(const replay::Input& input) {
    // Pages are freed by recursion, so there must not be many.
    constexpr std::size_t kPageSize = 16 * kKiB;
    const std::string line = replay::format_input(input);
    size_ += line.size();
    last_lines_ += line;
    if (last_lines_.size() >= kPageSize)
        pages_ = std::make_shared<const Page>(Page{pages_, std::exchange(last_lines_, {})});
}

std::string Recorder::text() const {
    std::string all(size_, '\0');
    auto place = std::copy_backward(last_lines_.begin(), last_lines_.end(), all.end());
    for (const Page* page = pages_.get(); page != nullptr; page = page->earlier.get())
        place = std::copy_backward(page->lines.begin(), page->lines.end(), place);
    return all;
}

replay::Recording Recorder::recording(const board::Machine& machine, const roms::RomSet& set) const {
    board::Machine at_start = machine.bare_copy();
    at_start.restore(start_->state);
    auto made = replay::Recording::of(
        replay::Timeline(std::move(at_start), {}, replay::Timeline::Snapshots::Off, start_->lead_in), set);
    made.script.inputs = replay::parse_script(text(), "the recording").inputs;
    made.script.frames = replay::next_frame_start(machine.state()) - start_->state.frame;
    return made;
}

}  // namespace waka::automation

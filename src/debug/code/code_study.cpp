#include "debug/code/code_study.hpp"

#include <algorithm>

#include "debug/analysis/usage_replay.hpp"

namespace waka::debug {

const std::shared_ptr<const CodeMap>& CodeStudy::map(History& history) {
    const replay::Moment now = history.position();
    if (studied_until_ < now && history.first() < now) {
        const History::Detour detour(history);
        replay::Timeline& timeline = history.timeline();
        timeline.seek(std::max(studied_until_,
                               replay::Moment::before_frame(now.frame - std::min(now.frame, kMostFrames))));
        while (timeline.now() < now) note_frame(timeline, usage_, now);
        studied_until_ = now;
    }
    const board::Machine& machine = history.machine();
    const std::tuple knowledge(usage_.discoveries, usage_.inline_data.found().size(),
                               machine.state().kit.bank);
    if (mapped_roms_ != machine.shared_roms() || mapped_knowledge_ != knowledge)
        map_ = std::make_shared<const CodeMap>(machine, usage_);
    mapped_roms_ = machine.shared_roms();
    mapped_knowledge_ = knowledge;
    return map_;
}

}  // namespace waka::debug

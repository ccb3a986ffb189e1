#include "cabinet/notices.hpp"

#include <algorithm>

#include "host/log.hpp"

namespace waka::cabinet {
namespace {

constexpr std::size_t kMostNotices = 4;

/// Time to look up, and then to read 20 letters a second.
int frames_to_read(const std::string& text, int to_look_up) {
    return to_look_up + 3 * static_cast<int>(std::min<std::size_t>(text.size(), 300));
}

}  // namespace

void Notices::show(std::string text, std::string topic) {
    log::debug("{}", text);
    const int frames = frames_to_read(text, 80);
    add({std::move(text), false, frames, std::move(topic)});
}

void Notices::problem(std::string text) {
    if (std::ranges::find(notices_, text, &Notice::text) == notices_.end()) log::warn("{}", text);
    const int frames = frames_to_read(text, 240);
    add({std::move(text), true, frames});
}

void Notices::add(Notice notice) {
    std::erase_if(notices_, [&](const Notice& old) {
        return old.text == notice.text || (!old.topic.empty() && old.topic == notice.topic);
    });
    if (notices_.size() == kMostNotices)
        notices_.erase(std::ranges::min_element(notices_, {}, &Notice::frames_left));
    notices_.push_back(std::move(notice));
}

void Notices::dismiss(std::string_view topic) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; });
}

void Notices::tick() {
    for (Notice& notice : notices_) --notice.frames_left;
    std::erase_if(notices_, [](const Notice& notice) { return notice.frames_left <= 0; });
}

}  // namespace waka::cabinet

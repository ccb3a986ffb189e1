#include "frontends/player/remote_view.hpp"

#include "frontends/gui/notices_view.hpp"

namespace waka::player {

void RemoteView::enter() {
    debugging_.enter();
    debugging_.session().on_advance = remote_.report;
    remote_.attach(debugging_.session().engine());
}

bool RemoteView::update() {
    if (remote_.serve()) {
        debugging_.tick([this](auto samples) { stage_.play_sound(samples); });
    } else {
        stage_.cabinet().perform(cabinet::Action::Quit);
    }
    return true;
}

void RemoteView::draw() {
    debug::Engine& engine = debugging_.session().engine();
    if (!engine.busy() || engine.playing())
        picture_ = engine.picture();  // it holds still while the past is searched
    stage_.screen().draw(picture_, {stage_.cabinet().view().shape}, stage_.window().pixels());
    if (!engine.playing())
        gui::draw_status("Paused by the editor", stage_.fonts(), {ImGui::GetIO().DisplaySize.x / 2, 0});
}

}  // namespace waka::player

#pragma once

#include "cabinet/debugging.hpp"
#include "frontends/player/takeover.hpp"

namespace waka::player {

/// The game alone, with its keys and sound, while a debugger in another program decides when it runs.
class RemoteView final : public Takeover {
public:
    RemoteView(Stage& stage, cabinet::Debugging& debugging, const cabinet::Remote& remote)
        : stage_(stage), debugging_(debugging), remote_(remote) {}
    RemoteView(const RemoteView&) = delete;
    RemoteView& operator=(const RemoteView&) = delete;
    ~RemoteView() override { remote_.detach(); }

    void enter() override;
    void leave() override {}
    bool update() override;
    void draw() override;
    [[nodiscard]] bool is_paused() const override { return !debugging_.busy(); }
    [[nodiscard]] bool may_leave() const override { return false; }

private:
    Stage& stage_;
    cabinet::Debugging& debugging_;
    const cabinet::Remote& remote_;
    board::Picture picture_{};
};

}  // namespace waka::player

#include <gmock/gmock.h>

#include "cabinet/home.hpp"
#include "media/gif_reader.hpp"
#include "media/png.hpp"

namespace waka::cabinet {
namespace {

using testing::HasSubstr;

class SavedVideo : public testing::Test {
protected:
    /// Tidepool's recorded game, which is in its maze by frame 900.
    [[nodiscard]] Cabinet start() const {
        Cabinet cabinet = home_.start({{.input = test::source_path("tests/builtin_game/two-levels.input")}});
        cabinet.settings().clip_seconds = 1;
        return cabinet;
    }

    static void run_to(Cabinet& cabinet, u64 frame) {
        while (cabinet.game().state().frame < frame) cabinet.tick();
    }

    [[nodiscard]] media::Image screenshot(int number) const {
        return media::read_png(home_.folder /
                               ("data/screenshots/builtin-000" + std::to_string(number) + ".png"));
    }

    test::Home home_;
    Path video_ = home_.folder / "data/videos/builtin-0001.gif";
};

TEST_F(SavedVideo, HoldsTheLastSecondsWhileTheGameGoesOnUnchanged) {
    Cabinet cabinet = start(), untouched = start();
    run_to(cabinet, 940);
    const media::Image first = media::to_image(cabinet.view().picture, 2);
    run_to(cabinet, 1000);
    const media::Image last = media::to_image(cabinet.view().picture, 2);
    cabinet.press(test::control("shift+f12"));
    run_to(cabinet, 1050);
    cabinet.finish();
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("videos/builtin-0001.gif"));

    const auto pictures = test::read_gif(video_);
    EXPECT_NEAR(test::duration_of(pictures), 100, 2);
    EXPECT_TRUE(pictures.front().image == first);
    EXPECT_TRUE(pictures.back().image == last);
    run_to(untouched, 1050);
    EXPECT_TRUE(cabinet.game().state() == untouched.game().state());
}

TEST_F(SavedVideo, HasTheOverlayAsTheScreenshotHasIt) {
    Cabinet cabinet = start();
    cabinet.perform(Action::Ghosts);
    for (const u64 frame : {940, 1000}) {
        run_to(cabinet, frame);
        cabinet.perform(Action::Screenshot);
    }
    cabinet.perform(Action::SaveVideo);
    cabinet.finish();
    const auto pictures = test::read_gif(video_);
    const auto is_near = [](int a, int b) { return std::abs(a - b) <= 24; };
    EXPECT_TRUE(std::ranges::equal(pictures.front().image.rgb, screenshot(1).rgb, is_near));
    EXPECT_TRUE(std::ranges::equal(pictures.back().image.rgb, screenshot(2).rgb, is_near));
}

TEST_F(SavedVideo, ReachesBackNoFurtherThanTheRun) {
    Cabinet cabinet = start();
    cabinet.perform(Action::SaveVideo);
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("nothing to save"));
    run_to(cabinet, 20);
    cabinet.perform(Action::SaveVideo);
    cabinet.finish();
    EXPECT_NEAR(test::duration_of(test::read_gif(video_)), 33, 1);
}

TEST_F(SavedVideo, AFailureIsOnlyANotice) {
    home_.folder.write("data/videos", "in the way");
    Cabinet cabinet = start();
    run_to(cabinet, 20);
    cabinet.perform(Action::SaveVideo);
    cabinet.finish();
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("cannot be made"));
}

TEST(VideoSettings, AreReadAndWrittenAndYieldTheKeyToThePlayersOwnBinding) {
    const ParsedSettings parsed = parse_settings(
        "[video]\nclip_seconds = 30\nclip_format = 'WebM'\n[controls]\nmute = ['shift+f12']\n", "");
    EXPECT_THAT(parsed.mistakes, testing::IsEmpty());
    EXPECT_EQ(parsed.settings.clip_seconds, 30);
    EXPECT_EQ(parsed.settings.clip_format, media::VideoFormat::Webm);
    EXPECT_EQ(parsed.settings.bindings.action_for(test::control("shift+f12")), Action::Mute);
    EXPECT_EQ(parse_settings(format_settings(parsed.settings), "").settings, parsed.settings);
    for (const char* text : {"[video]\nclip_format = 'avi'", "[video]\nclip_format = 4"})
        EXPECT_THAT(parse_settings(text, "").mistakes, testing::ElementsAre(HasSubstr(R"("mp4" or "webm")")));
}

}  // namespace
}  // namespace waka::cabinet

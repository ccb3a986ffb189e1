#include "regress/vital_signs.hpp"

#include "regress/project.hpp"

namespace waka::regress {
namespace {

/// The counter program stands in for a patched original whose sums are wrong.
class PatchedOriginal : public Project {
protected:
    /// With the game state at 1 from frame `first` to frame `last`, and otherwise 0.
    bool fails(u64 frames, u64 first, u64 last) {
        roms::RomSet set = roms::load({.roms = (folder / "rom").string()});
        set.self_test_fault = "The sums are wrong.";
        board::Machine machine(std::make_shared<const board::Roms>(set.image), board::Timing::Mame);
        const TestFile test;
        VitalSigns signs(test, set, machine.state(), [](Failure&) {});
        for (u64 frame = 0; frame < frames; ++frame) {
            machine.poke(0x4e00, first <= frame && frame <= last ? 1 : 0);
            signs.observe(machine, machine.run_frame());
        }
        return !signs.finish().empty();
    }
};

TEST_F(PatchedOriginal, FailsOnlyIfItIsStillInItsSelfTestAfter400Frames) {
    EXPECT_TRUE(fails(400, 49, 51)) << "what the RAM test leaves there";
    EXPECT_FALSE(fails(399, 49, 51));
    EXPECT_FALSE(fails(400, 296, 399)) << "a hack that skips the sums and has another heading";
    EXPECT_FALSE(fails(400, 296, 350)) << "the service switch starts it again";
}

}  // namespace
}  // namespace waka::regress

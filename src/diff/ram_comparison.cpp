#include "diff/ram_comparison.hpp"

#include <algorithm>

#include "debug/call_stack.hpp"

namespace waka::diff {

RamRun::RamRun(replay::Timeline timeline, const WriteFilter& filter)
    : timeline_(std::move(timeline)), follows_pushes_(filter.pushes) {
    for (const WriteFilter::Range& range : filter.addresses)
        std::fill(ignored_.begin() + range.first, ignored_.begin() + range.last + 1, true);
}

void RamRun::run_frame() {
    timeline_.begin_frame();
    while (follows_pushes_ && state().in_frame && !timeline_.machine().sleeps_to_frame_end()) {
        const board::Step& step = timeline_.step();
        for (const board::Access& access : step.accesses()) {
            if (access.kind == board::Access::Kind::Write)
                pushed_[timeline_.machine().without_mirrors(access.address)] = debug::is_push(step);
        }
    }
    if (state().in_frame) timeline_.run_frame();
}

std::vector<RamDifference> compare_ram(RamRun a, RamRun b, u64 frames, Extent extent,
                                       const std::function<void(u64)>& on_frame) {
    std::vector<RamDifference> found;
    std::vector<bool> is_listed(0x10000);
    const auto compare = [&](u16 first, ByteView in_a, ByteView in_b) {
        if (std::ranges::equal(in_a, in_b)) return;
        for (std::size_t i = 0; i < in_a.size(); ++i) {
            const auto address = static_cast<u16>(first + i);
            if (in_a[i] == in_b[i] || is_listed[address] || a.leaves_out(address) || b.leaves_out(address))
                continue;
            is_listed[address] = true;
            found.push_back({address, a.state().shown_frame(), in_a[i], in_b[i]});
        }
    };
    for (u64 done = 0; done < frames && (found.empty() || extent == Extent::AllFrames); ++done) {
        on_frame(done);
        a.run_frame();
        b.run_frame();
        compare(board::kTileRam, a.state().ram, b.state().ram);
        compare(board::kSpriteXy, a.state().sprite_xy, b.state().sprite_xy);
    }
    return found;
}

}  // namespace waka::diff

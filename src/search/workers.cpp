#include "search/workers.hpp"

namespace waka::search {

Workers::Workers(const Problem& problem, std::size_t count) : pool_(count) {
    runners_.emplace_back(problem);
    while (runners_.size() < count) runners_.emplace_back(problem);
}

void Workers::run(std::size_t count, const Task& task) {
    pool_.run(count, [&](std::size_t index, std::size_t thread) { task(index, runners_[thread]); });
}

u64 Workers::frames_run() const {
    u64 frames = 0;
    for (const Runner& each : runners_) frames += each.frames_run();
    return frames;
}

}  // namespace waka::search

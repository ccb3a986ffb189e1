#pragma once

#include <deque>
#include <functional>

#include "host/thread_pool.hpp"
#include "search/problem.hpp"

namespace waka::search {

/// Threads that share out batches of tasks, each with a machine of its own. A batch is planned before it
/// starts and learnt from in order after it ends, so no result depends on how many they are.
class Workers {
public:
    using Task = std::function<void(std::size_t index, Runner& runner)>;

    Workers(const Problem& problem, std::size_t count);

    /// Returns when every index below `count` is done. Of several errors, it throws the lowest index's.
    void run(std::size_t count, const Task& task);

    /// The caller's, for use between batches.
    [[nodiscard]] Runner& runner() { return runners_.front(); }
    [[nodiscard]] u64 frames_run() const;

private:
    std::deque<Runner> runners_;
    ThreadPool pool_;
};

}  // namespace waka::search

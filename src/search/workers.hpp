#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>

#include "search/problem.hpp"

namespace waka::search {

/// Threads that share out batches of tasks, each with a machine of its own. A batch is planned before it
/// starts and learnt from in order after it ends, so no result depends on how many they are.
class Workers {
public:
    using Task = std::function<void(std::size_t index, Runner& runner)>;

    Workers(const Problem& problem, std::size_t count);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Returns when every index below `count` is done. Of several errors, it throws the lowest index's.
    void run(std::size_t count, const Task& task);

    /// The caller's, for use between batches.
    [[nodiscard]] Runner& runner() { return runners_.front(); }
    [[nodiscard]] u64 frames_run() const;

private:
    void serve(Runner& runner);
    void take_tasks(Runner& runner, std::unique_lock<std::mutex>& lock);

    std::deque<Runner> runners_;
    std::mutex mutex_;
    std::condition_variable work_came_, work_ended_;
    const Task* task_ = nullptr;
    std::vector<std::exception_ptr> errors_;  // one for each task of the batch
    std::size_t taken_ = 0, done_ = 0;
    bool closing_ = false;
    std::vector<std::future<void>> threads_;  // each waits as it is destroyed; libc++ 19 has no jthread
};

}  // namespace waka::search

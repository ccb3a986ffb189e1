#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <vector>

namespace waka {

/// Threads that share out batches of tasks. The caller's thread is one of them, and is number 0.
class ThreadPool {
public:
    using Task = std::function<void(std::size_t index, std::size_t thread)>;

    /// It makes do with fewer if the system grants no more.
    explicit ThreadPool(std::size_t threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Returns when every index below `count` is done. Of several errors, it throws the lowest index's.
    void run(std::size_t count, const Task& task);

private:
    void serve(std::size_t thread);
    void take_tasks(std::size_t thread, std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable work_came_, work_ended_;
    const Task* task_ = nullptr;
    std::vector<std::exception_ptr> errors_;  // one for each task of the batch
    std::size_t taken_ = 0, done_ = 0;
    bool closing_ = false;
    std::vector<std::future<void>> threads_;  // each waits as it is destroyed; libc++ 19 has no jthread
};

}  // namespace waka

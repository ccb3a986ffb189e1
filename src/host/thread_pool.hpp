#pragma once

#include <functional>
#include <memory>

namespace waka {

/// Threads that share out batches of tasks. The caller's thread is one of them, and is number 0.
/// In the child of a fork, where the threads are gone, it makes new ones.
class ThreadPool {
public:
    using Task = std::function<void(std::size_t index, std::size_t thread)>;

    /// It makes do with fewer if the system grants no more.
    explicit ThreadPool(std::size_t threads);
    /// A copy has as many threads, of its own.
    ThreadPool(const ThreadPool& other) : ThreadPool(other.size_) {}
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Returns when every index below `count` is done. Of several errors, it throws the lowest index's.
    void run(std::size_t count, const Task& task);

private:
    class Threads;

    void abandon_if_forked();

    std::size_t size_;
    std::unique_ptr<Threads> threads_;  // from the first batch on
};

}  // namespace waka

#pragma once

#include <atomic>
#include <filesystem>

namespace waka {

/// The hidden file in which new contents wait to replace `target`. It is removed unless they do.
class TemporaryFile {
public:
    explicit TemporaryFile(std::filesystem::path target);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    /// Makes the file, and gives a descriptor that the caller must close, or -1 and `errno`.
    int create();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// False, and `errno`, if it fails.
    bool replace_target();

    /// For the handler of a signal that ends the program.
    static void remove_all();

private:
    std::filesystem::path target_;
    std::filesystem::path path_;  // empty unless the file exists
    std::atomic<std::filesystem::path*>* listed_ = nullptr;
};

}  // namespace waka

#include "host/free_names.hpp"

#include <fmt/format.h>

namespace waka {
namespace {

/// A broken link takes up its name too, since writing there would follow it.
Path first_free(const auto& name_of, const std::function<bool(const Path&)>& will_do = {}) {
    for (int number = 1;; ++number) {
        Path path = name_of(number);
        std::error_code error;
        const bool is_taken = std::filesystem::exists(std::filesystem::symlink_status(path, error));
        if (!is_taken || (will_do && will_do(path))) return path;
    }
}

}  // namespace

Path free_name(const Path& folder, std::string_view stem, std::string_view extension) {
    return first_free(
        [&](int number) { return folder / fmt::format("{}-{:04}{}", stem, number, extension); });
}

Path free_name_beside(const Path& file, std::string_view extension) {
    return free_name(file.parent_path(), file.stem().string(), extension);
}

Path free_name_after(const Path& file, std::string_view ending,
                     const std::function<bool(const Path&)>& will_do) {
    const auto name_of = [&](int number) {
        return Path(file) += fmt::format("{}{}", ending, number == 1 ? "" : std::to_string(number));
    };
    return first_free(name_of, will_do);
}

}  // namespace waka

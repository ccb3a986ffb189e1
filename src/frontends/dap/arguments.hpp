#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/types.hpp"

namespace waka::dap {

using Json = nlohmann::json;

constexpr std::size_t kLongestList = 10'000;

/// An object of a request. A field that is missing, or of the wrong type or range, is a UserError.
/// Null counts as missing. It refers to the JSON and copies nothing.
class Arguments {
public:
    /// `place` is what an error starts with.
    Arguments(const Json& object, std::string place);

    [[nodiscard]] bool has(const char* key) const { return find(key) != nullptr; }

    [[nodiscard]] std::string text(const char* key, std::optional<std::string> otherwise = {}) const;
    [[nodiscard]] bool flag(const char* key, bool otherwise) const;
    [[nodiscard]] i64 number(const char* key, i64 least, i64 most, std::optional<i64> otherwise = {}) const;

    /// These are empty if the field is missing. One string counts as a list of it.
    [[nodiscard]] Arguments object(const char* key) const;
    [[nodiscard]] std::vector<Arguments> objects(const char* key) const;
    [[nodiscard]] std::vector<std::string> texts(const char* key) const;

    /// A reference such as "0x4c00", moved by any `offset`. It may lie outside memory.
    [[nodiscard]] i64 address(const char* key) const;

    [[nodiscard]] const std::string& place() const { return place_; }
    [[nodiscard]] const Json& json() const { return *object_; }

private:
    [[nodiscard]] const Json* find(const char* key) const;
    [[nodiscard]] const Json* find_list(const char* key) const;
    [[noreturn]] void refuse(const char* key, std::string_view wanted) const;

    const Json* object_;
    std::string place_;
};

std::string memory_reference(u16 address);

}  // namespace waka::dap

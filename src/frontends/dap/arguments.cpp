#include "frontends/dap/arguments.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::dap {

Arguments::Arguments(const Json& object, std::string place) : object_(&object), place_(std::move(place)) {
    if (!object.is_object() && !object.is_null())
        throw UserError(place_, "this should be an object", "Put its fields in { }.");
}

const Json* Arguments::find(const char* key) const {
    const auto found = object_->find(key);
    return found == object_->end() || found->is_null() ? nullptr : &*found;
}

void Arguments::refuse(const char* key, std::string_view wanted) const {
    throw UserError(place_, fmt::format("`{}` is {}", key, has(key) ? "wrong" : "missing"),
                    fmt::format("It should be {}.", wanted));
}

std::string Arguments::text(const char* key, std::optional<std::string> otherwise) const {
    const Json* value = find(key);
    if (value == nullptr && otherwise) return std::move(*otherwise);
    if (value == nullptr || !value->is_string()) refuse(key, "a string");
    return value->get<std::string>();
}

bool Arguments::flag(const char* key, bool otherwise) const {
    const Json* value = find(key);
    if (value != nullptr && !value->is_boolean()) refuse(key, "true or false");
    return value != nullptr ? value->get<bool>() : otherwise;
}

i64 Arguments::number(const char* key, i64 least, i64 most, std::optional<i64> otherwise) const {
    const Json* value = find(key);
    if (value == nullptr && otherwise) return *otherwise;
    const bool fits = value != nullptr && value->is_number_integer() &&
                      value->get<double>() >= static_cast<double>(least) &&
                      value->get<double>() <= static_cast<double>(most);
    if (!fits) refuse(key, fmt::format("a whole number from {} to {}", least, most));
    return value->get<i64>();
}

Arguments Arguments::object(const char* key) const {
    static const Json kNothing;
    return {has(key) ? *find(key) : kNothing, place_ + "." + key};
}

const Json* Arguments::find_list(const char* key) const {
    static const Json kEmpty = Json::array();
    const Json* list = has(key) ? find(key) : &kEmpty;
    if (!list->is_array() || list->size() > kLongestList)
        refuse(key, fmt::format("a list of at most {}", kLongestList));
    return list;
}

std::vector<Arguments> Arguments::objects(const char* key) const {
    std::vector<Arguments> all;
    for (const Json& each : *find_list(key)) all.emplace_back(each, place_ + "." + key);
    return all;
}

std::vector<std::string> Arguments::texts(const char* key) const {
    if (has(key) && find(key)->is_string()) return {text(key)};
    std::vector<std::string> all;
    for (const Json& each : *find_list(key)) {
        if (!each.is_string()) refuse(key, "a list of strings");
        all.push_back(each.get<std::string>());
    }
    return all;
}

i64 Arguments::address(const char* key) const {
    const std::string reference = text(key);
    const std::optional<u64> value = parse_number(reference);
    if (!value || *value > INT32_MAX) refuse(key, "an address, such as \"0x4c00\"");
    return static_cast<i64>(*value) + number("offset", INT32_MIN, INT32_MAX, 0);
}

std::string memory_reference(u16 address) { return fmt::format("0x{:04x}", address); }

}  // namespace waka::dap

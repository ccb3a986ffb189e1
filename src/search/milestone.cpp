#include "search/milestone.hpp"

#include <cctype>
#include <vector>

#include "base/text.hpp"

namespace waka::search {
namespace {

/// None if something that binds more loosely than `&&` joins them.
std::vector<std::string_view> terms_of(std::string_view text) {
    std::vector<std::string_view> terms;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '(' || text[i] == '[') ++depth;
        if (text[i] == ')' || text[i] == ']') --depth;
        if (depth != 0) continue;
        if (text[i] == '?' || text.substr(i, 2) == "||") return {};
        if (text.substr(i, 2) != "&&") continue;
        terms.push_back(trim(text.substr(start, i - start)));
        start = ++i + 1;
    }
    terms.push_back(trim(text.substr(start)));
    return terms;
}

std::string without_spaces(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](unsigned char c) { return std::isspace(c) != 0; });
    return bare;
}

}  // namespace

std::string milestone_of(std::string_view until, std::string_view maximize) {
    const std::string value = without_spaces(maximize);
    std::string others;
    bool asks_for_value = false;
    for (const std::string_view term : terms_of(until)) {
        if (without_spaces(term).find(value) != std::string::npos) {
            asks_for_value = true;
        } else {
            others.append(others.empty() ? "" : " && ").append(term);
        }
    }
    return asks_for_value ? others : "";
}

}  // namespace waka::search

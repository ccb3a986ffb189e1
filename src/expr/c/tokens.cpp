#include "expr/c/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace waka::expr::c {
namespace {

bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

std::size_t length_of_token(std::string_view text) {
    constexpr auto kSigns = std::to_array<std::string_view>(
        {"<<=", ">>=", "->", "++", "--", "&&", "||",
         "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="});
    if (is_in_word(text[0])) return std::ranges::find_if_not(text, is_in_word) - text.begin();
    if (text[0] == '"' || text[0] == '\'') {
        std::size_t end = 1;
        while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
        return std::min(end + 1, text.size());
    }
    const auto sign =
        std::ranges::find_if(kSigns, [&](std::string_view each) { return text.starts_with(each); });
    return sign == kSigns.end() ? 1 : sign->size();
}

void pair_brackets(std::vector<Token>& tokens) {
    constexpr std::string_view kOpening = "([{", kClosing = ")]}";
    std::array<std::vector<std::size_t>, kOpening.size()> open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        tokens[at].partner = at;
        const char sign = tokens[at].text[0];
        if (const std::size_t kind = kOpening.find(sign); kind != std::string_view::npos)
            open[kind].push_back(at);
        if (const std::size_t kind = kClosing.find(sign);
            kind != std::string_view::npos && !open[kind].empty()) {
            std::swap(tokens[at].partner, tokens[open[kind].back()].partner);
            open[kind].pop_back();
        }
    }
}

}  // namespace

bool Token::is_name() const { return is_in_word(text[0]) && (text[0] < '0' || text[0] > '9'); }

bool Token::assigns() const {
    const bool compares = text == "==" || text == "!=" || text == "<=" || text == ">=";
    return counts() || (text.ends_with('=') && text.size() <= 3 && !compares);
}

Tokens::Tokens(std::span<const std::string> lines) {
    std::vector<Token> of_macros;
    bool in_comment = false, in_macro = false;
    for (u32 number = 1; number <= lines.size(); ++number) {
        std::string_view rest = trim(lines[number - 1]);
        const bool goes_on = rest.ends_with('\\');
        in_macro = in_macro || (!in_comment && rest.starts_with('#'));
        while (!(rest = trim(rest)).empty() && (in_comment || !rest.starts_with("//"))) {
            if (in_comment || rest.starts_with("/*")) {
                const std::size_t end = rest.find("*/", in_comment ? 0 : 2);
                in_comment = end == std::string_view::npos;
                rest.remove_prefix(in_comment ? rest.size() : end + 2);
                continue;
            }
            const Token token{rest.substr(0, length_of_token(rest)), number};
            rest.remove_prefix(token.text.size());
            (in_macro ? of_macros : all).push_back(token);
        }
        in_macro = in_macro && goes_on;
    }
    for (std::size_t at = 1; at < of_macros.size(); ++at) {
        if (of_macros[at].assigns()) changed_by_macros.insert(of_macros[at - 1].text);
        if (of_macros[at - 1].counts()) changed_by_macros.insert(of_macros[at].text);
    }
    pair_brackets(all);
}

}  // namespace waka::expr::c

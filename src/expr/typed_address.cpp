#include "expr/typed_address.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace waka::expr {
namespace {

constexpr std::size_t kAddressDigits = 4;

}  // namespace

bool is_bare_hex(std::string_view word, const Symbols& symbols) {
    if (word.size() > kAddressDigits || !parse_digits(word, 16) || parse_digits(word, 10)) return false;
    // A shorter word, such as `de` or `add`, is a register or a mistyped name.
    const bool is_no_name = word.size() == kAddressDigits || parse_digits(word.substr(0, 1), 10);
    return is_no_name && symbols.find(word) == nullptr;
}

std::string hex_hint(std::string_view address, const Symbols& symbols) {
    const std::optional<u64> decimal = parse_digits(address, 10);
    if (!decimal || address.size() < 2 || address.size() > kAddressDigits) return "";
    const auto hex = static_cast<u16>(parse_digits(address, 16).value_or(0));
    const std::string_view name = symbols.name_at(hex);
    const bool decimal_is_named = !symbols.name_at(static_cast<u16>(*decimal)).empty();
    const bool looks_like_listing = address.size() > 2 && *decimal % 0x100 != 0;
    if (decimal_is_named || (name.empty() && !looks_like_listing)) return "";
    return fmt::format("{0} is decimal, so this is address {1:04x}. For {2:04x}{3} in hex, write 0x{0}.",
                       address, *decimal, hex, name.empty() ? "" : fmt::format(" <{}>", name));
}

std::vector<std::string> hex_hints_for_reads(std::string_view expression, const Symbols& symbols) {
    std::vector<std::string> hints;
    for (std::size_t at = 0; (at = expression.find('[', at)) != std::string_view::npos;) {
        const std::string_view inside = expression.substr(++at);
        std::string hint = hex_hint(trim(inside.substr(0, inside.find_first_of("+]"))), symbols);
        if (!hint.empty()) hints.push_back(std::move(hint));
    }
    return hints;
}

}  // namespace waka::expr

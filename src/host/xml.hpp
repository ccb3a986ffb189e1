#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"

namespace waka {

constexpr std::size_t kMaxXmlSize = kMiB;

/// An element of an MRA or a cheat file. Its name and those of its attributes are in lower case.
struct XmlElement {
    std::string name;
    std::size_t line = 0;  // 0 in a browser
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;  // its own, without its children's
    std::vector<XmlElement> children;

    /// Empty if it has none of that name.
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const {
        for (const auto& [key, value] : attributes) {
            if (key == wanted) return trim(value);
        }
        return {};
    }
};

/// The outermost element. It reads no other file and expands no entity. `name` is what errors blame.
XmlElement parse_xml(ByteView contents, std::string_view name);

/// What a parser may be given. Throws a UserError if it is too long or declares an entity.
inline std::string xml_text(ByteView contents, std::string_view name) {
    if (contents.size() > kMaxXmlSize)
        throw UserError(name, "is larger than the limit of 1 MiB for XML",
                        "Check that this is the file you meant.");
    std::string text = printable(clean_text(contents));
    if (text.find("<!ENTITY") != std::string::npos)
        throw UserError(name, "declares an entity, which waka does not expand",
                        "Write its text in its place.");
    return text;
}

}  // namespace waka

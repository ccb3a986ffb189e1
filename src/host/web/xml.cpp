#include "host/xml.hpp"

#include <emscripten/val.h>

#include "base/error.hpp"
#include "host/text.hpp"

namespace waka {
namespace {

XmlElement element_of(const emscripten::val& node, std::string_view file, int depth) {
    constexpr int kDeepest = 256, kElement = 1, kText = 3, kCdata = 4;
    if (depth > kDeepest)
        throw UserError(file, "nests more than 256 elements", "Mend it, or download it again.");
    XmlElement element{.name = lower_case(node["localName"].as<std::string>())};
    const emscripten::val attributes = node["attributes"];
    for (int i = 0; i < attributes["length"].as<int>(); ++i) {
        element.attributes.emplace_back(lower_case(attributes[i]["name"].as<std::string>()),
                                        attributes[i]["value"].as<std::string>());
    }
    for (emscripten::val child = node["firstChild"]; !child.isNull(); child = child["nextSibling"]) {
        const int type = child["nodeType"].as<int>();
        if (type == kElement) element.children.push_back(element_of(child, file, depth + 1));
        if (type == kText || type == kCdata) element.text += child["data"].as<std::string>();
    }
    return element;
}

}  // namespace

XmlElement parse_xml(ByteView contents, std::string_view name) {
    using emscripten::val;
    const val parser = val::global("DOMParser");
    // A worker has none, and it is a worker that looks through dumps.
    if (parser.isUndefined())
        throw UserError(name, "is an MRA file, which waka does not read in a browser",
                        "Add the zip that it names.");
    const val document =
        parser.new_().call<val>("parseFromString", xml_text(contents, name), val("text/xml"));
    if (!document.call<val>("querySelector", val("parsererror")).isNull())
        throw UserError(name, "is not sound XML", "Mend it, or download it again.");
    return element_of(document["documentElement"], name, 1);
}

}  // namespace waka

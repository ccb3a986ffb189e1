#include "host/xml.hpp"

#include <fmt/format.h>
#include <libxml/parser.h>

#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"

namespace waka {
namespace {

struct XmlFault {
    int line = 0;
    std::string message;
};

/// MiSTer's own parser lets these pass, so published files have them: a bare `&` in a title, `--` in a
/// comment, and a declaration that is not on the first line.
bool is_harmless(const xmlError& error) {
    const bool bare_ampersand = error.code == XML_ERR_NAME_REQUIRED && error.message != nullptr &&
                                std::string_view(error.message).find("EntityRef") != std::string_view::npos;
    return error.level < XML_ERR_FATAL || bare_ampersand || error.code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
           error.code == XML_ERR_UNDECLARED_ENTITY || error.code == XML_ERR_HYPHEN_IN_COMMENT ||
           error.code == XML_ERR_RESERVED_XML_NAME;
}

std::string_view view_of(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string text_among(const xmlNode* node) {
    std::string text;
    for (; node != nullptr; node = node->next) {
        if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
            text += view_of(node->content);
    }
    return text;
}

/// libxml2 limits the depth to 256.
XmlElement element_of(const xmlNode& node) {
    XmlElement element{
        .name = lower_case(view_of(node.name)), .line = node.line, .text = text_among(node.children)};
    for (const xmlAttr* attribute = node.properties; attribute != nullptr; attribute = attribute->next)
        element.attributes.emplace_back(lower_case(view_of(attribute->name)),
                                        text_among(attribute->children));
    for (const xmlNode* child = node.children; child != nullptr; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) element.children.push_back(element_of(*child));
    }
    return element;
}

}  // namespace

XmlElement parse_xml(ByteView contents, std::string_view name) {
    const std::string text = xml_text(contents, name);

    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);
    const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(xmlNewParserCtxt(),
                                                                          xmlFreeParserCtxt);
    if (!parser) throw std::bad_alloc();
    XmlFault fault;
    parser->_private = &fault;
    // The error is const from libxml2 2.12 on.
    parser->sax->serror = [](void* context, auto* error) {
        auto& first = *static_cast<XmlFault*>(static_cast<xmlParserCtxt*>(context)->_private);
        if (first.message.empty() && error->message != nullptr && !is_harmless(*error))
            first = {error->line, error->message};
    };
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr, "UTF-8",
                          XML_PARSE_NONET | XML_PARSE_RECOVER | XML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr;
    if (root == nullptr || !fault.message.empty()) {
        const std::string_view reason = split(fault.message, '\n').front();
        throw UserError(fault.line > 0 ? place_of(name, fault.line) : std::string(name),
                        fmt::format("is not sound XML ({})", reason.empty() ? "it has no element" : reason),
                        "Mend it, or download it again.");
    }
    return element_of(*root);
}

}  // namespace waka

#include "regress/reports/markup.hpp"

#include <libxml/entities.h>
#include <libxml/xmlwriter.h>

#include <new>

#include "host/text.hpp"

namespace waka::regress {
namespace {

const xmlChar* xml_chars(const char* text) { return reinterpret_cast<const xmlChar*>(text); }

/// Writing to memory fails only for want of it.
void expect_written(int result) {
    if (result < 0) throw std::bad_alloc();
}

}  // namespace

struct XmlWriter::Output {
    std::unique_ptr<xmlBuffer, decltype(&xmlBufferFree)> buffer{xmlBufferCreate(), xmlBufferFree};
    std::unique_ptr<xmlTextWriter, decltype(&xmlFreeTextWriter)> writer{
        xmlNewTextWriterMemory(buffer.get(), 0), xmlFreeTextWriter};

    [[nodiscard]] std::string written() const {
        expect_written(xmlTextWriterFlush(writer.get()));
        return reinterpret_cast<const char*>(xmlBufferContent(buffer.get()));
    }
};

std::string escape_markup(std::string_view text) {
    const std::unique_ptr<xmlChar, xmlFreeFunc> escaped(
        xmlEncodeSpecialChars(nullptr, xml_chars(printable(text).c_str())), xmlFree);
    if (!escaped) throw std::bad_alloc();
    return reinterpret_cast<const char*>(escaped.get());
}

std::string base64(ByteView bytes) {
    if (bytes.empty()) return "";
    const XmlWriter::Output output;
    expect_written(xmlTextWriterWriteBase64(output.writer.get(), text_of(bytes).data(), 0,
                                            static_cast<int>(bytes.size())));
    std::string text = output.written();
    std::erase_if(text, [](char c) { return c == '\r' || c == '\n'; });
    return text;
}

XmlWriter::XmlWriter() : output_(std::make_unique<Output>()) {
    expect_written(xmlTextWriterSetIndent(output_->writer.get(), 1));
    expect_written(xmlTextWriterSetIndentString(output_->writer.get(), xml_chars("  ")));
    expect_written(xmlTextWriterStartDocument(output_->writer.get(), "1.0", "UTF-8", nullptr));
}

XmlWriter::~XmlWriter() = default;

void XmlWriter::open(const char* element) {
    expect_written(xmlTextWriterStartElement(output_->writer.get(), xml_chars(element)));
}

void XmlWriter::attribute(const char* name, std::string_view value) {
    expect_written(xmlTextWriterWriteAttribute(output_->writer.get(), xml_chars(name),
                                               xml_chars(printable(value).c_str())));
}

void XmlWriter::text(std::string_view text) {
    expect_written(xmlTextWriterWriteString(output_->writer.get(), xml_chars(printable(text).c_str())));
}

void XmlWriter::close() { expect_written(xmlTextWriterEndElement(output_->writer.get())); }

std::string XmlWriter::take() {
    std::string text = output_->written();
    xmlBufferEmpty(output_->buffer.get());
    return text;
}

std::string XmlWriter::finish() {
    expect_written(xmlTextWriterEndDocument(output_->writer.get()));
    return output_->written();
}

}  // namespace waka::regress

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "regress/reports/markup.hpp"
#include "regress/reports/reports.hpp"
#include "regress/reports/spool.hpp"

namespace waka::regress {
namespace {

constexpr std::string_view kHtmlStyle = R"(
:root { color-scheme: light dark; --pass: #1a7f37; --FAIL: #cf222e; --ERROR: #bc4c00; --skip: #6e7781; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; }
.test { border-top: 1px solid #8884; padding: .4rem 0; overflow-wrap: anywhere; }
summary { cursor: pointer; }
div.test { padding-left: 1.06em; }
.label { display: inline-block; width: 4.2em; margin-right: .5em; border-radius: 4px; color: white;
         font-size: .8em; font-weight: 600; text-align: center; text-transform: uppercase; }
.path, figcaption { color: #888; font-size: .9em; }
pre { background: #8882; border-radius: 4px; padding: .6rem .8rem; white-space: pre-wrap; }
pre.command { user-select: all; }
figure { display: inline-block; margin: .3rem 1rem .6rem 0; max-width: 100%; }
figure.three { width: 1376px; }
figure.three img { width: 100%; }
figcaption { display: flex; justify-content: space-around; }
img { display: block; image-rendering: pixelated; }
)";

std::string html_figure(ByteView png, const std::vector<std::string>& captions) {
    std::string spans;
    for (const std::string& caption : captions)
        spans += fmt::format("<span>{}</span>", escape_markup(caption));
    return fmt::format(
        "<figure{}><img alt=\"{}\" src=\"data:image/png;base64,{}\"><figcaption>{}</figcaption></figure>\n",
        captions.size() == 3 ? " class=\"three\"" : "",
        escape_markup(fmt::to_string(fmt::join(captions, ", "))), base64(png), spans);
}

std::string html_failure(const Failure& failure) {
    std::vector<std::string> lines = describe(failure);
    lines.pop_back();  // the command gets a box of its own, which one click selects
    return fmt::format("<pre>{}</pre>\n{}<pre class=\"command\">{}</pre>\n",
                       escape_markup(fmt::to_string(fmt::join(lines, "\n"))),
                       failure.comparison.empty()
                           ? html_figure(failure.screenshot, {fmt::format("frame {}", failure.frame)})
                           : html_figure(failure.comparison, {"expected", "actual", "difference"}),
                       escape_markup(failure.debug_command));
}

std::string html_test(const Result& result) {
    std::string body;
    if (!result.reason.empty()) body += fmt::format("<pre>{}</pre>\n", escape_markup(result.reason));
    for (const std::string& warning : result.warnings)
        body += fmt::format("<p>{}</p>\n", escape_markup(warning));
    for (const Failure& failure : result.failures) body += html_failure(failure);
    for (const MatchedPicture& picture : result.pictures) body += html_figure(picture.png, {picture.caption});

    const std::string heading = fmt::format(
        R"html(<span class="label" style="background: var(--{0})">{0}</span>{1} <span class="path">{2}</span>)html",
        label_of(result.status), escape_markup(result.name), escape_markup(result.path.string()));
    if (body.empty()) return fmt::format("<div class=\"test\">{}</div>\n", heading);
    const bool is_bad = result.status == Result::Status::Failed || result.status == Result::Status::Broken;
    return fmt::format("<details class=\"test\"{}><summary>{}</summary>\n{}</details>\n",
                       is_bad ? " open" : "", heading, body);
}

class HtmlReport : public Report {
public:
    void add(const Result& result) override { tests_[result.status].add(html_test(result)); }

    void write(const Tally& tally, OutputFile& output) override {
        output.write(fmt::format(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>waka test: {0}</title>\n"
            "<style>{1}</style>\n</head>\n<body>\n<h1>waka test: {0}</h1>\n",
            tally.line(), kHtmlStyle));
        using enum Result::Status;
        for (const Result::Status status : {Broken, Failed, Skipped, Passed}) tests_[status].copy_to(output);
        output.write("</body>\n</html>\n");
    }

private:
    std::map<Result::Status, Spool> tests_;
};

}  // namespace

std::unique_ptr<Report> make_html_report() { return std::make_unique<HtmlReport>(); }

}  // namespace waka::regress

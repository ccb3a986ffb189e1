#include <algorithm>

#include "debug/commands/source_view.hpp"
#include "frontends/web/core/calls.hpp"

namespace waka::web {
namespace {

debug::SourceView source_view;

Json source_rows(const Json& in) {
    const int count = in.at("count");
    if (const std::string file = in.at("open"); !file.empty()) source_view.open(file);
    source_view.follow(session(), count);
    source_view.scroll(session(), in.at("scroll"));
    Json rows = Json::array();
    for (const debug::SourceView::Row& row : source_view.rows(session(), count)) {
        if (row.number == in.at("toggle")) source_view.toggle_breakpoint(session(), row);
        rows.push_back({{"number", row.number},
                        {"text", row.text},
                        {"hasCode", row.address.has_value()},
                        {"isNext", row.is_next},
                        {"breaks", row.breakpoint != nullptr}});
    }
    return {{"file", source_view.file()},
            {"files", session().symbols().files()},
            {"remark", source_view.remark(session())},
            {"rows", rows}};
}

Json local_values(const Json& /*in*/) {
    const expr::c::Peek peek = expr::memory_of(expr::Context(session().machine()));
    Json all = Json::array();
    for (const auto& [name, object] : debug::shown_locals(session()))
        all.push_back({{"name", name},
                       {"value", format_object(object, peek, &session().symbols())},
                       {"type", type_name(object)}});
    return all;
}

}  // namespace

void add_source_calls(Calls& calls) {
    calls["source"] = source_rows;
    calls["locals"] = local_values;
    add(calls, "chooseCall", [](const Json& in) { session().chosen_call = in.at("depth"); });
}

}  // namespace waka::web

#include "frontends/dap/variable_tree.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace waka::dap {

void VariableTree::clear() {
    first_ = first_ > INT32_MAX / 2 ? 1 : first_ + std::ssize(parts_);
    parts_.clear();
}

i64 VariableTree::reference_to(std::function<std::vector<Row>()> parts) {
    if (!parts) return 0;
    if (parts_.size() == kMostReferences) clear();
    parts_.push_back(std::move(parts));
    return first_ + std::ssize(parts_) - 1;
}

Json VariableTree::describe(const Row& row, const char* value_key, const Arguments& arguments) {
    Json json{{value_key, row.value}, {"variablesReference", reference_to(row.parts)}};
    if (row.address) json["memoryReference"] = memory_reference(*row.address);
    if (!row.object && row.cpu_register == nullptr) json["presentationHint"] = {{"attributes", {"readOnly"}}};
    if (!row.object) return json;
    const expr::Context context = engine_.context();
    json["type"] = type_name(*row.object);
    if (row.parts && row.object->is(expr::c::Type::Kind::Array))
        json["indexedVariables"] = row.object->type->count;
    if (arguments.object("format").flag("hex", false))
        json[value_key] = format_object(*row.object, expr::memory_of(context), &engine_.symbols(), true);
    return json;
}

std::vector<Row> VariableTree::rows(const Arguments& arguments) const {
    const i64 index = arguments.number("variablesReference", 1, INT32_MAX) - first_;
    if (index < 0 || index >= std::ssize(parts_))
        throw UserError(arguments.place(), "this reference is not of the present stop",
                        "Ask for the scopes again.");
    return parts_[index]();
}

Row VariableTree::row(const Arguments& arguments) const {
    const std::string name = arguments.text("name");
    std::vector<Row> all = rows(arguments);
    const auto found = std::ranges::find(all, name, &Row::name);
    if (found == all.end())
        throw UserError(arguments.place(), "there is no " + quote(name) + " here",
                        "Ask for the variables again.");
    return std::move(*found);
}

}  // namespace waka::dap

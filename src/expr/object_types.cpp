#include "expr/object_types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "expr/c/program.hpp"

namespace waka::expr {
namespace {

constexpr std::size_t kMostMembersNamed = 12;

std::vector<c::Object> members_named(const std::vector<c::Object>& wholes, std::string_view name) {
    std::vector<c::Object> found;
    for (const c::Object& whole : wholes) {
        if (const auto member = c::member_of(whole, name)) found.push_back(*member);
    }
    return found;
}

}  // namespace

bool ObjectTypes::has_variable(std::string_view name) const { return !variables(name).empty(); }

bool ObjectTypes::has_members(std::string_view word) const {
    const std::vector<std::string_view> names = split(word, '.');
    Objects found = variables(names[0]);
    for (const std::string_view name : std::span(names).subspan(1)) found = members_named(found, name);
    return !found.empty();
}

ObjectTypes::Objects ObjectTypes::variables(std::string_view name) const {
    Objects found;
    if (!tree_.program) return found;
    for (const c::Variable* variable : tree_.program->variables_named(name))
        found.push_back({.type = variable->type});
    return found;
}

ObjectTypes::Objects ObjectTypes::elements(u32 node) const {
    Objects found;
    for (const c::Object& whole : objects_[node]) {
        if (const auto element = c::element_of(whole, 0, [](u16) { return u8{0}; }))
            found.push_back(*element);
    }
    return found;
}

void ObjectTypes::expect_elements(u32 node) const {
    if (objects_.empty() || !elements(node).empty()) return;
    const Span span = tree_.nodes[node].span;
    const std::string_view text = tree_.source.at(span);
    if (objects_[node].empty()) {
        throw tree_.source.error(
            span, "this has no type, so it points to nothing",
            fmt::format("For the byte there, write `[{}]`. Types come from the .cdb of `sdcc --debug`.",
                        text));
    }
    const c::Object& object = objects_[node].front();
    throw tree_.source.error(span, fmt::format("this is a {}, and no pointer or array", c::type_name(object)),
                             object.is(c::Type::Kind::Struct)
                                 ? "For a member, write `.`."
                                 : fmt::format("For its value, write `var({})`.", text));
}

ObjectTypes::Objects ObjectTypes::members(const Node& node) const {
    const Objects& wholes = objects_[node.operands[0]];
    const std::string& name = tree_.members[node.value];
    Objects found = members_named(wholes, name);
    if (!found.empty()) return found;
    const Span span{node.span.end - name.size(), node.span.end};
    if (wholes.empty())
        throw tree_.source.error(span, "what stands before this has no members",
                                 "Types come from the .cdb of `sdcc --debug`.");
    std::vector<std::string_view> names;
    for (const c::Member& member : wholes.front().type->members) names.emplace_back(member.name);
    const std::string hint = did_you_mean(name, names);
    names.resize(std::min(names.size(), kMostMembersNamed));
    throw tree_.source.error(
        span, fmt::format("a {} has no member {}", c::type_name(wholes.front()), quote(name)),
        !elements(node.operands[0]).empty() ? "Write `->` after a pointer, and an index after an array."
        : names.empty()                     ? "Leave it out."
                                            : fmt::format("{}It has: {}.", hint, fmt::join(names, " ")));
}

ObjectTypes::Objects ObjectTypes::sum(Node& node) const {
    const auto is_pointer = [&](int side) {
        return !objects_[node.operands[side]].empty() &&
               elements(node.operands[side]).size() == objects_[node.operands[side]].size();
    };
    if (node.op == Op::Add && is_pointer(1) && !is_pointer(0)) std::swap(node.operands[0], node.operands[1]);
    if (node.op == Op::Subtract && is_pointer(0) && is_pointer(1)) {
        node.value = 1;
        return {};
    }
    Objects found = elements(node.operands[0]);
    std::ranges::transform(found, found.begin(), c::pointer_to);
    return found;
}

void ObjectTypes::note_last() {
    Node& node = tree_.nodes.back();
    Objects found;
    if (node.op == Op::Variable) {
        const auto named = tree_.program->variables_named(tree_.variables[node.value].name);
        node.is_fixed = named.size() == 1 && named[0]->address && named[0]->level == 0;
        found = variables(tree_.variables[node.value].name);
    } else if (node.op == Op::Member) {
        found = members(node);
    } else if (node.op == Op::Pointee) {
        expect_elements(node.operands[0]);
        found = elements(node.operands[0]);
    } else if (node.op == Op::AddressOf) {
        found = objects_[node.operands[0]];
        if (found.empty())
            throw tree_.source.error(node.span, "only a variable of C has an address to take",
                                     "A symbol is its address already.");
        std::ranges::transform(found, found.begin(), c::pointer_to);
    } else if (node.op == Op::Add || node.op == Op::Subtract) {
        found = sum(node);
    }
    node.is_object = !found.empty();
    if (node.is_object && node.op != Op::Variable) {
        Node& whole = tree_.nodes[node.operands[0]];
        const bool reads_pointer =
            node.op != Op::AddressOf && objects_[node.operands[0]].front().is(c::Type::Kind::Pointer);
        whole.is_opened = !reads_pointer;
        node.is_fixed =
            whole.is_fixed && !reads_pointer && (node.op < Op::Word || !tree_.operand(node, 1).varies);
    }
    objects_.push_back(std::move(found));
}

}  // namespace waka::expr

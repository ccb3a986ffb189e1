#include "expr/c/tracking.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace waka::expr::c {
namespace {

/// Names a value within a statement: the cell that had it at the start, or where it was made.
using ValueId = i64;

ValueId made_at(u16 address, Cell cell, bool by_joining) {
    return ((i64{address} + 1) * 2 + (by_joining ? 1 : 0)) * 0x10000 + cell;
}

struct Knowledge {
    struct Change {
        ValueId value;
        bool is_sure = true;  // it happened on every path

        bool operator==(const Change&) const = default;
    };

    [[nodiscard]] ValueId value_in(Cell cell) const {
        const auto found = changes.find(cell);
        return found == changes.end() ? cell : found->second.value;
    }

    void meet(const Knowledge& other, u16 address) {
        std::erase_if(holders, [&](const auto& each) {
            const auto found = other.holders.find(each.first);
            return found == other.holders.end() || found->second != each.second;
        });
        for (const auto& [cell, change] : other.changes)
            changes.try_emplace(cell, Change{made_at(address, cell, true), false});
        for (auto& [cell, change] : changes) {
            const auto found = other.changes.find(cell);
            if (other.value_in(cell) != change.value) change.value = made_at(address, cell, true);
            change.is_sure = change.is_sure && found != other.changes.end() && found->second.is_sure;
        }
        has_begun = has_begun || other.has_begun;
        was_at_home = was_at_home && other.was_at_home;
    }

    bool operator==(const Knowledge&) const = default;

    Holders holders;

    // Of the statement that is under way.
    std::map<Cell, Change> changes;
    bool has_begun = false;
    bool was_at_home = false;  // at its start
};

/// A statement is known by its first line. It is one line, unless an assignment runs over several.
class Tracker {
public:
    Tracker(const Local& local, std::span<const Local> all, const Function& function, const Outline& outline,
            const Flow& flow)
        : local_(local),
          all_(all),
          function_(function),
          outline_(outline),
          flow_(flow),
          home_(home_of(*local.variable, flow)) {
        find_statements();
        std::set<u32> with_code;
        for (const auto& [address, statement] : statements_) with_code.insert(statement);
        for (const Outline::Write& write : local.text->writes) {
            const u32 statement = statement_of_line(write.lines.first);
            writes_[statement] = write.is_certain && !ends_in_inline_code_.contains(statement) &&
                                 writes_.try_emplace(statement, true).first->second;
            if (!with_code.contains(statement)) without_code_.insert(statement);
        }
        claim_late_stores();
        std::set<u32> reading;
        for (const Lines& lines : local.text->reads) {
            for (u32 line = lines.first; line <= lines.last; ++line) reading.insert(statement_of_line(line));
        }
        wanted_ = live_cells(flow, [&](u16 address) {
            return statements_.contains(address) && reading.contains(statement_at(address));
        });
        for (const Local& other : all) {
            const bool has_address =
                other.text == nullptr || other.text->has_address_taken || other.variable->type->has_parts();
            for (const Cell cell :
                 other.variable->offset&& has_address ? home_of(*other.variable, flow) : std::vector<Cell>())
                exposed_.set(cell);
        }
    }

    std::map<u16, Holders> run() {
        if (local_.text->is_volatile) return while_wanted();
        const bool is_changed_at_once =
            passes_unseen_write(outline_.lines.first - 1, statement_at(function_.start));
        const Holders at_entry = is_changed_at_once ? Holders() : arguments();
        known_[function_.start] = {.holders = at_entry, .was_at_home = is_at_home(at_entry)};
        for (std::set<u16> waiting{function_.start}; !waiting.empty();) {
            const u16 address = waiting.extract(waiting.begin()).value();
            const Knowledge after = past(address, known_[address]);
            for (const u16 next : flow_.at(address)->next) {
                if (!statements_.contains(next)) continue;  // a jump to another function
                const Knowledge arriving = across(address, next, after);
                const auto [at, is_new] = known_.try_emplace(next, arriving);
                const Knowledge before = at->second;
                at->second.meet(arriving, next);
                if (is_new || at->second != before) waiting.insert(next);
            }
        }
        std::map<u16, Holders> holders;
        for (const auto& [address, known] : known_) {
            const u32 statement = statement_at(address);
            const bool is_changing = known.has_begun && writes_.contains(statement);
            const bool is_between_parts =
                function_.lines.contains(address) && !continued_.contains(statement);
            holders[address] = !is_changing       ? known.holders
                               : is_between_parts ? assigned(statement, known, address)
                                                  : Holders();
        }
        return holders;
    }

private:
    /// A volatile one is always at home, until that is lent to another after its last use.
    [[nodiscard]] std::map<u16, Holders> while_wanted() const {
        std::map<u16, Holders> holders;
        for (const auto& each : wanted_) {
            const auto is_wanted = [&](Cell cell) { return each.second[cell]; };
            if (std::ranges::any_of(home_, is_wanted)) holders[each.first] = holders_in(home_);
        }
        return holders;
    }

    void find_statements() {
        std::vector<Lines> spans;
        for (const Outline::Local& each : outline_.locals) {
            for (const Outline::Write& write : each.writes) spans.push_back(write.lines);
        }
        std::ranges::sort(spans, {}, &Lines::first);
        for (const Lines& span : spans) {
            const u32 statement = statement_of_line(span.first);
            if (span.last > statement) continued_[statement] = std::max(continued_[statement], span.last);
        }
        // Code from an inline function counts with the line before it, though it may be the next one's.
        u32 line = outline_.lines.first;
        bool is_inline = false;
        for (const auto& [address, step] : flow_.steps) {
            if (address < function_.start || address >= function_.end) continue;
            const u32 listed = std::prev(function_.lines.upper_bound(address))->second;
            const bool was_inline = std::exchange(is_inline, !outline_.lines.contains(listed));
            // Only one use of an inline function has its lines listed.
            if ((was_inline || outline_.calls.contains(listed)) && !is_inline && listed != line)
                ends_in_inline_code_.insert(statement_of_line(line));
            if (!is_inline) line = listed;
            statements_[address] = statement_of_line(line);
        }
    }

    /// The optimiser may put a line's label before the store that ends the assignment above it.
    void claim_late_stores() {
        if (home_.size() != 1 || !is_slot(home_[0])) return;
        std::map<u16, int> ways_in;
        for (const auto& [address, step] : flow_.steps) {
            for (const u16 next : step.next) ++ways_in[next];
        }
        for (const auto& [address, statement] : statements_) {
            const std::vector<u16>& next = flow_.at(address)->next;
            if (next.size() != 1 || ways_in[next[0]] != 1 || !statements_.contains(next[0])) continue;
            const std::vector<Effect::Copy>& copies = flow_.at(next[0])->effect.copies;
            if (writes_.contains(statement) && !writes_.contains(statement_at(next[0])) &&
                copies.size() == 1 && copies[0].to == home_[0] && copies[0].from == kA)
                statements_[next[0]] = statement;
        }
    }

    [[nodiscard]] u32 statement_of_line(u32 line) const {
        const auto later = continued_.upper_bound(line);
        return later != continued_.begin() && std::prev(later)->second >= line ? std::prev(later)->first
                                                                               : line;
    }

    [[nodiscard]] u32 statement_at(u16 address) const { return statements_.at(address); }

    /// SDCC passes the first two in registers if they fit. That the function reads those registers shows
    /// that it was built so.
    [[nodiscard]] Holders arguments() const {
        const std::optional<int> place = local_.text->parameter;
        const int size = local_.variable->type->size;
        if (!place) return {};
        if (local_.variable->offset > 0) return holders_in(home_);
        const CellSet& read = flow_.summary.reads;
        const auto has_second = std::ranges::any_of(
            outline_.locals, [](const Outline::Local& each) { return each.parameter == 1; });
        std::vector<Cell> cells;
        if (size == 1 && *place < 2) cells = {*place == 0 && (read[kA] || has_second) ? kA : kHl};
        if (size == 2 && *place < 2)
            cells = *place == 0 ? std::vector{kHl, kHl + 1} : std::vector{kDe, kDe + 1};
        if (size == 4 && *place == 0 && !outline_.has_attributes) cells = {kDe, kDe + 1, kHl, kHl + 1};
        return std::ranges::any_of(cells, [&](Cell cell) { return read[cell]; }) ? holders_in(cells)
                                                                                 : Holders();
    }

    static Holders holders_in(const std::vector<Cell>& cells) {
        Holders holders;
        for (int byte = 0; const Cell cell : cells) holders[cell] = byte++;
        return holders;
    }

    [[nodiscard]] bool is_at_home(const Holders& holders) const {
        return std::ranges::includes(holders, holders_in(home_));
    }

    [[nodiscard]] Knowledge past(u16 address, const Knowledge& before) const {
        Knowledge after = before;
        after.has_begun = true;
        const Flow::Step& step = *flow_.at(address);
        for (const auto& [to, from] : step.effect.copies) {
            after.holders.erase(to);
            if (const auto held = before.holders.find(from); held != before.holders.end() && !exposed_[to])
                after.holders[to] = held->second;
            const ValueId value = from == kNoCell ? made_at(address, to, false) : before.value_in(from);
            const auto earlier = before.changes.find(from);
            after.changes[to] = {value, earlier == before.changes.end() || earlier->second.is_sure};
            if (value == to) after.changes.erase(to);  // as when it is pushed and popped
        }
        // A function may change the arguments that were pushed for it, which nothing here uses again.
        if (step.instruction.flow == z80::Instruction::Flow::Call && !step.next.empty()) {
            std::erase_if(after.holders, [&](const auto& each) {
                return is_slot(each.first) && !flow_.at(step.next[0])->live[each.first] &&
                       std::ranges::count(home_, each.first) == 0;
            });
        }
        // Writes to the stack cannot be followed without the stack pointer.
        if (!step.pointers.sp)
            std::erase_if(after.holders, [](const auto& each) { return is_slot(each.first); });
        return after;
    }

    [[nodiscard]] Knowledge across(u16 from, u16 to, const Knowledge& known) const {
        const u32 left = statement_at(from), entered = statement_at(to);
        if (left == entered) return known;
        Holders holders = writes_.contains(left) ? assigned(left, known, to) : known.holders;
        // The compiler may have put an assignment under another line, and only old copies would be left.
        const bool is_replaced =
            !writes_.empty() && !is_at_home(holders) && std::ranges::any_of(home_, [&](Cell cell) {
                return known.changes.contains(cell) && flow_.at(to)->live[cell];
            });
        if (is_replaced || passes_unseen_write(left, entered)) holders.clear();
        return {.holders = holders, .was_at_home = is_at_home(holders)};
    }

    /// An assignment has no code if the compiler has carried the value to where it is used.
    [[nodiscard]] bool passes_unseen_write(u32 left, u32 entered) const {
        return std::ranges::any_of(without_code_, [&](u32 line) {
            if (left < entered) return left < line && line < entered;
            return (line > left || line < entered) &&
                   std::ranges::any_of(outline_.loops, [&](const Lines& loop) {
                       return loop.contains(line) && loop.contains(left);
                   });
        });
    }

    /// After a statement that assigns it, it is at home if that has a new value which a line that names it
    /// will use, and there is no other such value that it could be instead.
    [[nodiscard]] Holders assigned(u32 statement, const Knowledge& known, u16 next) const {
        const CellSet& live = flow_.at(next)->live;
        const auto is_new = [&](Cell cell) {
            return known.changes.contains(cell) && known.changes.at(cell).is_sure &&
                   !known.holders.contains(cell);
        };
        const bool is_whole =
            known.was_at_home ? std::ranges::any_of(home_, is_new) : std::ranges::all_of(home_, is_new);
        const CellSet others = homes_of_others_in(statement);
        if (!writes_.at(statement) || home_.empty() || !is_whole ||
            std::ranges::any_of(home_, [&](Cell cell) { return !wanted_.at(next)[cell] || others[cell]; }))
            return {};
        Holders holders = holders_in(home_);
        for (const auto& [cell, change] : known.changes) {
            if (holders.contains(cell)) continue;
            const auto twin =
                std::ranges::find(home_, change.value, [&](Cell each) { return known.value_in(each); });
            const bool is_pointer =
                flow_.at(next)->pointers.cells.contains(cell) && cell >= kIy && !is_slot(cell);
            if (twin != home_.end()) {
                if (!exposed_[cell]) holders[cell] = static_cast<int>(twin - home_.begin());
            } else if (live[cell] && cell != kF && !others[cell] && !is_pointer) {
                return {};
            }
        }
        return holders;
    }

    /// Of those that the statement assigns too.
    [[nodiscard]] CellSet homes_of_others_in(u32 statement) const {
        const auto is_here = [&](const Outline::Write& write) {
            return statement_of_line(write.lines.first) == statement;
        };
        CellSet cells;
        for (const Local& other : all_) {
            if (other.variable == local_.variable || other.text == nullptr ||
                std::ranges::none_of(other.text->writes, is_here))
                continue;
            for (const Cell cell : home_of(*other.variable, flow_)) cells.set(cell);
        }
        return cells;
    }

    const Local& local_;
    std::span<const Local> all_;
    const Function& function_;
    const Outline& outline_;
    const Flow& flow_;
    std::vector<Cell> home_;
    std::map<u32, u32> continued_;  // the last line of each statement that has several
    std::map<u16, u32> statements_;
    std::map<u32, bool> writes_;  // whether each statement that may assign it certainly does
    std::set<u32> without_code_;  // among those
    std::set<u32> ends_in_inline_code_;
    std::map<u16, CellSet> wanted_;  // by the statements that read it
    CellSet exposed_;                // slots that may be changed through a pointer
    std::map<u16, Knowledge> known_;
};

}  // namespace

std::map<u16, Holders> track(const Local& local, std::span<const Local> all, const Function& function,
                             const Outline& outline, const Flow& flow) {
    return flow.steps.empty() ? std::map<u16, Holders>() : Tracker(local, all, function, outline, flow).run();
}

}  // namespace waka::expr::c

#include "diff/write_stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/call_stack.hpp"
#include "debug/listing.hpp"
#include "expr/expression.hpp"

namespace waka::diff {
namespace {

constexpr std::size_t kInstructionsShown = 8;

bool run_in_order(WriteStream& a, WriteStream& b, u64 frames, const std::function<void(u64)>& on_frame) {
    a.begin_frame();
    b.begin_frame();
    const u64 first = a.frame(), last = first + frames - 1;
    for (u64 reported = first; a.next_until(last) == b.next_until(last);) {
        if (!a.latest()) return false;
        if (std::exchange(reported, a.frame()) != a.frame()) on_frame(reported - first);
    }
    if (a.latest() && b.latest()) return true;
    (a.latest() ? b : a).next_until(last + WriteStream::kPatience);
    return a.latest() != b.latest();
}

}  // namespace

void WriteFilter::ignore(std::string_view range, const board::Machine& machine,
                         const expr::Symbols& symbols) {
    const auto refusal = [&] {
        return UserError("--ignore", quote(range) + " is not an address or a rising range of them",
                         "Write it as 0x4e00, 0x4e00..0x4e0f or a symbol.");
    };
    const auto address = [&](std::string_view text) {
        const i64 value =
            expr::Expression::parse(text, symbols, "--ignore").evaluate(expr::Context(machine)).value_or(-1);
        if (value < 0 || value > 0xffff) throw refusal();
        return machine.without_mirrors(static_cast<u16>(value));
    };
    const std::size_t dots = range.find("..");
    const u16 first = address(range.substr(0, dots));
    const u16 last = dots == std::string_view::npos ? first : address(range.substr(dots + 2));
    if (last < first) throw refusal();
    addresses.push_back({first, last});
}

WriteStream::WriteStream(replay::Timeline timeline, expr::Symbols symbols, WriteFilter filter)
    : timeline_(std::move(timeline)), symbols_(std::move(symbols)), filter_(std::move(filter)) {}

WriteStream WriteStream::only(Writer writer) const {
    WriteStream copy = *this;
    copy.writer_ = writer;
    return copy;
}

void WriteStream::begin_frame() {
    executed_.erase(executed_.begin(),
                    executed_.end() - std::min<std::ptrdiff_t>(std::ssize(executed_), kInstructionsShown));
    timeline_.begin_frame();
}

std::optional<WriteStream::Write> WriteStream::next() {
    search_start_ = executed_.size();
    latest_.reset();
    do {
        while (!latest_ && next_access_ < step_.count) latest_ = write_of(step_.log[next_access_++]);
    } while (!latest_ && take_step());
    return latest_;
}

std::optional<WriteStream::Write> WriteStream::next_until(u64 last_frame) {
    while (!next() && frame() < last_frame) begin_frame();
    return latest_;
}

std::optional<WriteStream::Write> WriteStream::write_of(const board::Access& access) const {
    if (writer_ != Writer::Any && writer_ != stepper_) return std::nullopt;
    // The board ignores the upper half of a port's address.
    if (access.kind == board::Access::Kind::Out)
        return Write{true, z80::low_byte(access.address), access.data};
    if (access.kind != board::Access::Kind::Write) return std::nullopt;
    if (filter_.pushes && debug::is_push(step_)) return std::nullopt;
    const u16 address = timeline_.machine().without_mirrors(access.address);
    const auto covers = [&](const WriteFilter::Range& range) {
        return range.first <= address && address <= range.last;
    };
    if (std::ranges::any_of(filter_.addresses, covers)) return std::nullopt;
    return Write{false, address, access.data};
}

bool WriteStream::take_step() {
    if (timeline_.state().in_frame && timeline_.machine().sleeps_to_frame_end()) timeline_.run_frame();
    if (!timeline_.state().in_frame) return false;
    step_ = timeline_.step();
    stepper_ = handler_.observe(step_, timeline_.state().cpu) ? Writer::Handler : Writer::MainProgram;
    next_access_ = 0;
    if (step_.kind == board::Step::Kind::Instruction) executed_.push_back(step_.pc);
    return true;
}

std::vector<std::string> WriteStream::describe() const {
    if (!latest_) {
        std::vector<std::string> lines{"writes nothing more in this frame"};
        list_code(std::min(search_start_ + kInstructionsShown, executed_.size()), lines);
        return lines;
    }
    const bool is_interrupt = step_.kind == board::Step::Kind::Interrupt;
    std::vector<std::string> lines{
        fmt::format("writes {:02x} to {} {} {}, cycle {}", latest_->data,
                    latest_->to_port ? fmt::format("port {:02x}", latest_->address)
                                     : debug::named_address(latest_->address, symbols_, true),
                    is_interrupt ? "for an interrupt at" : "at", debug::named_address(step_.pc, symbols_),
                    step_.log[next_access_ - 1].time())};
    list_code(executed_.size(), lines);
    if (!is_interrupt) lines.back()[2] = '>';
    return lines;
}

void WriteStream::list_code(std::size_t end, std::vector<std::string>& lines) const {
    const board::Machine& machine = timeline_.machine();
    for (std::size_t i = end - std::min(end, kInstructionsShown); i < end; ++i) {
        const u16 pc = executed_[i];
        const std::string code =
            debug::instruction_line(machine, pc, debug::instruction_at(machine, pc, symbols_));
        std::string where = symbols_.describe(pc);
        if (const expr::SourceLine* source = symbols_.line_at(pc))
            where += ' ' + place_of(source->file, source->line);
        lines.push_back(where.empty() ? "    " + code : fmt::format("    {:48} ; {}", code, where));
    }
}

bool run_until_writes_differ(WriteStream& a, WriteStream& b, u64 frames,
                             const std::function<void(u64)>& on_frame) {
    for (u64 done = 0; done < frames; ++done) {
        on_frame(done);
        a.begin_frame();
        b.begin_frame();
        for (bool more = true; more;) {
            const std::optional<WriteStream::Write> write = a.next();
            if (write != b.next()) return true;
            more = write.has_value();
        }
    }
    return false;
}

bool run_until_order_differs(WriteStream& a, WriteStream& b, u64 frames,
                             const std::function<void(u64)>& on_frame) {
    const WriteStream start_a = a, start_b = b;
    // One order for all is enough, even if work has moved into the handler or out of it.
    if (!run_in_order(a, b, frames, on_frame)) return false;

    // A run for each writer, since one may fall ever further behind while the other keeps pace.
    bool parted = false;
    for (const Writer writer : {Writer::Handler, Writer::MainProgram}) {
        WriteStream own_a = start_a.only(writer), own_b = start_b.only(writer);
        if (!run_in_order(own_a, own_b, frames, on_frame)) continue;
        if (parted && std::min(own_a.clock(), own_b.clock()) >= std::min(a.clock(), b.clock())) continue;
        a = std::move(own_a);
        b = std::move(own_b);
        parted = true;
        frames = std::min(frames, std::min(a.frame(), b.frame()) - start_a.frame() + 1);
    }
    return parted;
}

}  // namespace waka::diff

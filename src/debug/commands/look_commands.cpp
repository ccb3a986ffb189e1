#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/analysis_report.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/commands/values.hpp"
#include "debug/listing.hpp"
#include "host/output_guard.hpp"

namespace waka::debug::handlers {
namespace {

constexpr i64 kAddressSpace = 0x10000;

std::string with_source_line(u16 address, const expr::Symbols& symbols) {
    const expr::SourceLine* line = symbols.line_at(address);
    return named_address(address, symbols) +
           (line != nullptr ? fmt::format(" at {}:{}", line->file, line->line) : "");
}

std::string commented(const std::string& line, u16 address, const Notes& notes) {
    const auto comment = notes.comments.find(address);
    return comment == notes.comments.end() ? line : fmt::format("{:44} ; {}", line, comment->second);
}

/// Measures the coverage, and writes its map before the result is shown.
class CoverageToFile : public Job {
public:
    CoverageToFile(Engine& engine, Path file, u64 first_frame)
        : engine_(engine), file_(std::move(file)), measurement_(measure_coverage(engine, first_frame)) {}

    std::optional<JobResult> advance() override {
        std::optional<JobResult> result = measurement_->advance();
        if (result) write_file(file_, coverage_map(std::get<Coverage>(*result), engine_.symbols()));
        return result;
    }

    JobResult interrupt() override { return measurement_->interrupt(); }

private:
    const Engine& engine_;
    Path file_;
    std::unique_ptr<Job> measurement_;
};

Reply start_analysis(Engine& engine, const auto& make_job) {
    if (!engine.has_run()) {
        return {"Nothing has run yet. This looks back at what has, so use `frame` or `continue` first.\n"};
    }
    engine.start(make_job());
    return {};
}

}  // namespace

Reply print(Engine& engine, Arguments& arguments) {
    const expr::Expression expression = arguments.expression();
    arguments.expect_end();
    if (const auto text = describe_object(expression, engine.symbols(), engine.context()))
        return {"= " + *text + "\n"};
    const expr::Value value = expression.evaluate(engine.context());
    const std::string_view word = expression.word_for(value);
    return {fmt::format("= {}{}{}\n", expr::format_value(value), word.empty() ? "" : " ", word)};
}

Reply echo(Engine& engine, Arguments& arguments) {
    const Message message(arguments.at_end() ? "" : arguments.rest("text"), engine.symbols(),
                          arguments.place());
    return {message.text(engine.context()) + '\n'};
}

Reply check(Engine& engine, Arguments& arguments) {
    const expr::Expression expression = arguments.condition();
    arguments.expect_end();
    if (expression.holds(engine.context())) return {};
    std::string error = fmt::format("{}: the assertion `{}` is false in frame {}", arguments.place(),
                                    expression.text(), engine.machine().state().shown_frame());
    for (const auto& part : expression.explain(engine.context()))
        error += fmt::format("\n  {} is {}", part.text, part.value);
    return {.error = error, .failed_assertion = true};
}

Reply examine(Engine& engine, Arguments& arguments) {
    constexpr u64 kBytesPerLine = 16;
    const u16 first = arguments.address();
    const u64 count = arguments.count(kBytesPerLine, kAddressSpace);
    arguments.expect_end();
    std::string text;
    for (u64 i = 0; i < count; ++i) {
        const auto address = static_cast<u16>(first + i);
        if (i % kBytesPerLine == 0) text += fmt::format("{}{:04x}:", i == 0 ? "" : "\n", address);
        text += fmt::format(" {:02x}", engine.machine().peek(address));
    }
    return {text + "\n"};
}

Reply registers(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    const board::State& state = engine.machine().state();
    const z80::Registers& cpu = state.cpu;
    return {
        fmt::format(
            "af={:04x} bc={:04x} de={:04x} hl={:04x} ix={:04x} iy={:04x} sp={:04x} pc={:04x} flags={}\n",
            cpu.af(), cpu.bc(), cpu.de(), cpu.hl(), cpu.ix(), cpu.iy(), cpu.sp, cpu.pc, flag_letters(cpu.f)) +
        fmt::format("af'={:04x} bc'={:04x} de'={:04x} hl'={:04x} i={:02x} r={:02x} im={} iff1={:d} "
                    "iff2={:d} wz={:04x}{}\n",
                    cpu.af_alt, cpu.bc_alt, cpu.de_alt, cpu.hl_alt, cpu.i, cpu.r, cpu.im, cpu.iff1, cpu.iff2,
                    cpu.wz, cpu.halted ? " halted" : "") +
        fmt::format("frame={} cycle={} scanline={} latch={:02x} vector={:02x} int={:d} watchdog={}\n",
                    state.shown_frame(), state.clock, board::scanline_at(state.clock), state.latch.outputs,
                    state.interrupt.vector, state.interrupt.requested, state.watchdog.count)};
}

Reply disassemble(Engine& engine, Arguments& arguments) {
    const board::Machine& machine = engine.machine();
    const u16 pc = machine.state().cpu.pc;
    u16 address = arguments.at_end() ? pc : arguments.address();
    const u64 count = arguments.count(10, kAddressSpace);
    arguments.expect_end();
    const CodeMap& map = *engine.code_map();
    std::string text;
    for (u64 i = 0; i < count; ++i) {
        const std::string label =
            i == 0 ? engine.symbols().describe(address) : std::string(engine.symbols().name_at(address));
        if (!label.empty()) text += fmt::format("   {}:\n", label);
        const z80::Instruction instruction = listed_at(machine, address, engine.symbols(), map);
        text +=
            fmt::format("{} {}\n", address == pc ? "=>" : "  ",
                        commented(instruction_line(machine, address, instruction), address, engine.notes()));
        address += instruction.length;
    }
    return {text};
}

Reply backtrace(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    const std::vector<Call> calls = engine.inspector().calls_under_way();
    std::string text =
        fmt::format("#0  {}\n", with_source_line(engine.machine().state().cpu.pc, engine.symbols()));
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        const char* how = call->kind == Call::Kind::Interrupt ? "was interrupted by"
                          : call->kind == Call::Kind::Guessed ? "seems to have called"
                                                              : "called";
        text += fmt::format("#{:<2} {} {} {}, to return to {:04x}\n", call - calls.rbegin() + 1,
                            with_source_line(call->from, engine.symbols()), how,
                            named_address(call->routine, engine.symbols()), call->return_address);
    }
    return {text};
}

Reply cycles(Engine& engine, Arguments& arguments) {
    constexpr std::array kKinds{"fetch", "operand", "read", "write", "in", "out", "acknowledge"};
    arguments.expect_end();
    const std::optional<board::Step>& step = engine.inspector().last_step();
    if (!step) return {"Nothing has run yet.\n"};
    const std::string what = step->kind == board::Step::Kind::Interrupt ? "interrupt"
                             : step->kind == board::Step::Kind::Halted
                                 ? "halted"
                                 : instruction_at(engine.machine(), step->pc, engine.symbols()).text;
    std::string text = fmt::format(
        "{} {}: {} T-states from cycle {}\n   T  {:11}  address  data  waits  on the bus at\n",
        named_address(step->pc, engine.symbols()), what, step->end - step->start, step->start, "access");
    for (const board::Access& access : step->accesses()) {
        text += fmt::format("{:4}  {:11}  {:04x}     {:02x}    {:<5}  {}\n", access.start - step->start,
                            kKinds[static_cast<int>(access.kind)], access.address, access.data, access.waits,
                            access.time());
    }
    return {text};
}

Reply writes(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    std::string text;
    for (const HardwareWrite& write : engine.inspector().frame_writes()) {
        text += fmt::format("cycle {} scanline {:3}: {} wrote {:02x} to {}\n", write.clock,
                            board::scanline_at(write.clock), named_address(write.pc, engine.symbols()),
                            write.data,
                            write.is_port ? fmt::format("port {:02x}", z80::low_byte(write.address))
                                          : named_address(write.address, engine.symbols(), true));
    }
    return {text.empty() ? "Nothing has been written to the hardware in this frame.\n" : text};
}

Reply names(Engine& engine, Arguments& arguments) {
    const std::string wanted = arguments.at_end() ? "" : lower_case(arguments.word("text"));
    arguments.expect_end();
    std::string text;
    for (const auto& [name, symbol] : engine.symbols().by_name()) {
        if (lower_case(name).find(wanted) != std::string::npos)
            text += fmt::format("{:04x}  {}\n", symbol.value, name);
    }
    return {text.empty() ? "There is no such symbol.\n" : text};
}

Reply profile(Engine& engine, Arguments& arguments) {
    const u64 frames = arguments.count(600);
    arguments.expect_end();
    return start_analysis(engine, [&] { return measure_profile(engine, frames); });
}

Reply coverage(Engine& engine, Arguments& arguments) {
    // Alone, `from` is a file's name.
    Arguments ahead = arguments;
    const bool has_file = !arguments.at_end() && (!ahead.take_word("from") || ahead.at_end());
    const auto file = has_file ? std::optional(arguments.file()) : std::nullopt;
    const auto now = static_cast<i64>(engine.machine().state().shown_frame());
    const u64 first = arguments.take_word("from") ? arguments.value("the frame", 0, now) : 0;
    arguments.expect_end();
    if (file) OutputGuard::check(*file, FileKind::Other);  // before the job moves the machine
    return start_analysis(engine, [&]() -> std::unique_ptr<Job> {
        return file ? std::make_unique<CoverageToFile>(engine, *file, first)
                    : measure_coverage(engine, first);
    });
}

}  // namespace waka::debug::handlers

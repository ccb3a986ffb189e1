#include "regress/reports/coverage_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debug/commands/analysis_report.hpp"
#include "expr/source_files.hpp"
#include "host/text.hpp"

namespace waka::regress {

void SuiteCoverage::add(const std::shared_ptr<const Fixture>& fixture, std::span<const Path> symbol_files,
                        const debug::Usage& usage) {
    const auto wealth = [](const Fixture& of) {
        return std::pair(of.symbols.lines().size(), of.symbols.by_name().size());
    };
    const std::scoped_lock lock(mutex_);
    Program& program = programs_[fixture->launch.set.program_crc];
    if (!program.fixture || wealth(*fixture) > wealth(*program.fixture)) {
        program.fixture = fixture;
        program.symbol_files.assign(symbol_files.begin(), symbol_files.end());
    }
    program.usage.add(usage);
}

/// A line may have code in several places, as a `for` has. It has run as often as the busiest.
void SuiteCoverage::count_lines(const Program& program, LineCounts& counts) {
    LineCounts own;
    for (const expr::SourceLine& line : program.fixture->symbols.lines()) {
        u64& count = own[line.file][line.line];
        count = std::max(
            count,
            program.usage.by_address[program.fixture->launch.machine.without_mirrors(line.address)].runs);
    }
    expr::SourceFiles sources(program.symbol_files);
    for (const auto& [file, lines] : own) {
        const Path path = sources.path_of(file);
        std::string name = printable(path.empty() ? file : real_path(path).string());
        std::ranges::replace(name, '\n', ' ');
        for (const auto& [line, count] : lines) counts[name][line] += count;
    }
}

std::string SuiteCoverage::report() const {
    LineCounts counts;
    for (const auto& [crc, program] : programs_) count_lines(program, counts);
    std::string text;
    for (const auto& [file, lines] : counts) {
        text += fmt::format("TN:\nSF:{}\n", file);
        for (const auto& [line, count] : lines) text += fmt::format("DA:{},{}\n", line, count);
        text += fmt::format("LF:{}\nLH:{}\nend_of_record\n", lines.size(),
                            std::ranges::count_if(lines, [](const auto& line) { return line.second > 0; }));
    }
    if (!counts.empty()) return text;
    for (const auto& [crc, program] : programs_) {
        const auto& [launch, symbols] = *program.fixture;
        if (programs_.size() > 1) text += fmt::format("# {} {:08x}\n", launch.set.name, crc);
        text += debug::coverage_map(debug::coverage_of(program.usage, launch.machine, symbols), symbols);
    }
    return text;
}

std::string SuiteCoverage::summary() const {
    std::string text;
    for (const auto& [crc, program] : programs_) {
        const auto& [launch, symbols] = *program.fixture;
        const debug::Coverage coverage = debug::coverage_of(program.usage, launch.machine, symbols);
        text += fmt::format("{} {:08x}: {} bytes of ROM ran, and {} more were read\n", launch.set.name, crc,
                            coverage.bytes(debug::Coverage::Use::Code),
                            coverage.bytes(debug::Coverage::Use::Data));
    }
    return text;
}

}  // namespace waka::regress

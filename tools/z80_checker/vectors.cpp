#include "z80_checker/vectors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/progress.hpp"
#include "z80_checker/vector_file.hpp"

namespace waka::z80_checker {
namespace {

using Differences = std::vector<std::string>;

constexpr int kFailuresShownPerFile = 5;
constexpr unsigned kMostFilesAtOnce = 8;

struct FileResult {
    u64 passed = 0;
    u64 failed = 0;
    std::string report;
};

/// The pins show in the second T-state of a memory cycle and the third of a port cycle.
std::vector<Access> accesses_on(const RecordingBus& bus) {
    using enum MachineCycle::Kind;
    std::vector<Access> accesses;
    for (const MachineCycle& cycle : bus.cycles()) {
        if (cycle.kind == Idle) continue;
        const int t_state = cycle.start + (cycle.kind == In || cycle.kind == Out ? 2 : 1);
        accesses.push_back({cycle.kind == Fetch ? Read : cycle.kind, t_state, cycle.address, cycle.data});
    }
    return accesses;
}

std::vector<Access> port_traffic(const std::vector<Access>& accesses) {
    using enum MachineCycle::Kind;
    std::vector<Access> ports;
    for (const Access& access : accesses) {
        if (access.kind == In || access.kind == Out)
            ports.push_back({access.kind, 0, access.address, access.data});
    }
    return ports;
}

std::string describe_access(const std::vector<Access>& accesses, std::size_t index) {
    constexpr std::array kVerbs = {"fetch", "read", "write", "in", "out"};
    if (index >= accesses.size()) return "nothing";
    const Access& access = accesses[index];
    return fmt::format("{} {:04x}={:02x}{}", kVerbs[static_cast<int>(access.kind)], access.address,
                       access.data, access.t_state == 0 ? "" : fmt::format(" in T-state {}", access.t_state));
}

void compare_accesses(std::string_view what, const std::vector<Access>& got,
                      const std::vector<Access>& expected, Differences& differences) {
    if (got == expected) return;
    const std::size_t index = std::ranges::mismatch(got, expected).in1 - got.begin();
    differences.push_back(fmt::format("{} {} is {}, expected {}", what, index + 1,
                                      describe_access(got, index), describe_access(expected, index)));
}

void compare_state(const z80::Registers& registers, const RecordingBus& bus, const VectorState& expected,
                   Differences& differences) {
    for (std::size_t n = 0; n < kRegisterFieldCount; ++n) {
        const RegisterField& field = kRegisterFields[n];
        const unsigned got = field.get(registers);
        if (got == expected.registers[n]) continue;
        const int digits = field.most > 0xff ? 4 : field.most == 0xff ? 2 : 1;
        differences.push_back(fmt::format("{0} is {1:0{3}x}, expected {2:0{3}x}", field.name, got,
                                          expected.registers[n], digits));
    }
    for (const auto& [address, byte] : expected.ram) {
        if (bus.memory[address] == byte) continue;
        differences.push_back(
            fmt::format("ram {:04x} is {:02x}, expected {:02x}", address, bus.memory[address], byte));
    }
}

/// The bus's memory is all zeros before and after.
Differences run_vector(const Vector& vector, RecordingBus& bus) {
    z80::Registers registers;
    for (std::size_t n = 0; n < kRegisterFieldCount; ++n)
        kRegisterFields[n].set(registers, vector.initial.registers[n]);
    for (const auto& [address, byte] : vector.initial.ram) bus.memory[address] = byte;
    const auto is_prefix = [](u8 byte) { return byte == 0xdd || byte == 0xfd; };
    bus.input = [&vector](u16) -> u8 { return vector.ports.empty() ? 0xff : vector.ports.front().data; };

    Differences differences;
    if (std::ranges::all_of(bus.memory, is_prefix)) {
        differences.emplace_back("all of memory is prefixes, so the instruction never ends");
    } else {
        bus.step(registers);
        const std::vector<Access> accesses = accesses_on(bus);
        compare_state(registers, bus, vector.final, differences);
        compare_accesses("access", accesses, vector.accesses, differences);
        compare_accesses("port access", port_traffic(accesses), vector.ports, differences);
        if (bus.t_states() != vector.t_states) {
            differences.push_back(
                fmt::format("took {} T-states, expected {}", bus.t_states(), vector.t_states));
        }
    }
    for (const auto& [address, byte] : vector.initial.ram) bus.memory[address] = 0;
    for (const MachineCycle& cycle : bus.cycles()) bus.memory[cycle.address] = 0;
    return differences;
}

FileResult run_vector_file(const Path& file) {
    FileResult result;
    RecordingBus bus;
    for (const Vector& vector : read_vector_file(file)) {
        const Differences differences = run_vector(vector, bus);
        if (differences.empty()) {
            ++result.passed;
        } else if (++result.failed <= kFailuresShownPerFile) {
            result.report +=
                fmt::format("{}: {}: {}\n", file.string(), quote(vector.name), fmt::join(differences, "; "));
        }
    }
    if (result.failed > kFailuresShownPerFile) {
        result.report +=
            fmt::format("{}: and {} more\n", file.string(), result.failed - kFailuresShownPerFile);
    }
    return result;
}

std::vector<Path> vector_files(const Path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) return {path};
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
        const std::string name = lower_case(entry.path().filename().string());
        if (name.ends_with(".json") && !name.starts_with('.') && !entry.is_directory())
            files.push_back(entry.path());
    }
    if (error)
        throw UserError(path.string(), "cannot be listed: " + error.message(), "Check its permissions.");
    std::ranges::sort(files);
    return files;
}

}  // namespace

bool run_vectors(const Path& path) {
    const std::vector<Path> files = vector_files(path);
    // Nearly all the time goes into parsing JSON, so a few files are under way at once.
    const std::size_t at_once = std::clamp(std::thread::hardware_concurrency() * 2, 1U, kMostFilesAtOnce);
    std::deque<std::future<FileResult>> under_way;
    Progress progress;
    FileResult total;
    for (std::size_t done = 0; done < files.size(); ++done) {
        while (under_way.size() < std::min(at_once, files.size() - done)) {
            under_way.push_back(
                std::async(std::launch::async, run_vector_file, files[done + under_way.size()]));
        }
        const FileResult result = under_way.front().get();
        under_way.pop_front();
        total.passed += result.passed;
        total.failed += result.failed;
        if (result.failed > 0) progress.clear();
        fmt::print("{}", result.report);
        if (progress.due()) progress.show(fmt::format("file {} of {}", done + 1, files.size()));
    }
    progress.clear();
    if (total.passed + total.failed == 0) {
        throw UserError(path.string(), "holds no vectors", "Give the folder that has the .json files in it.");
    }
    fmt::print("{} passed, {} failed\n", total.passed, total.failed);
    return total.failed == 0;
}

}  // namespace waka::z80_checker

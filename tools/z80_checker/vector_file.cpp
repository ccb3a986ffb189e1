#include "z80_checker/vector_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::z80_checker {
namespace {

using Json = nlohmann::json;
using z80::Registers;
using CycleKind = MachineCycle::Kind;

constexpr std::string_view kVectorRemedy = "Give files in the format of the SingleStepTests/z80 project.";

template <auto Member>
constexpr RegisterField member_field(const char* name, unsigned most) {
    return {name, most, [](const Registers& r) -> unsigned { return r.*Member; },
            [](Registers& r, unsigned value) { r.*Member = value; }};
}

template <auto Get, auto Set>
constexpr RegisterField pair_field(const char* name) {
    return {name, 0xffff, [](const Registers& r) -> unsigned { return (r.*Get)(); },
            [](Registers& r, unsigned value) { (r.*Set)(value); }};
}

template <u8 Bit>
void mark_last_op(Registers& r, unsigned value) {
    if (value != 0) r.last_op |= Bit;
}

template <u8 Bit>
constexpr RegisterField trail_field(const char* name) {
    return {name, 1, [](const Registers& r) -> unsigned { return (r.last_op & Bit) != 0; },
            mark_last_op<Bit>};
}

/// What is wrong with a case; the caller adds the place.
struct BadVector : std::runtime_error {
    using std::runtime_error::runtime_error;
};

const Json& member_of(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end()) throw BadVector(fmt::format("lacks `{}`", key));
    return *found;
}

unsigned number_in(const Json& value, unsigned most, std::string_view what) {
    if (!value.is_number_unsigned() || value.get<u64>() > most) {
        throw BadVector(fmt::format("has a value for `{}` that is not a number from 0 to {}", what, most));
    }
    return value.get<unsigned>();
}

const Json& rows_of(const Json& object, const char* key, std::size_t width) {
    const Json& rows = member_of(object, key);
    const auto fits = [width](const Json& row) { return row.is_array() && row.size() == width; };
    if (!rows.is_array() || !std::all_of(rows.begin(), rows.end(), fits)) {
        throw BadVector(fmt::format("has a `{}` that is not a list of lists of {} items", key, width));
    }
    return rows;
}

std::string_view text_in(const Json& value, std::string_view what) {
    if (!value.is_string()) throw BadVector(fmt::format("lacks a string in `{}`", what));
    return value.get_ref<const std::string&>();
}

VectorState read_state(const Json& json) {
    VectorState state;
    for (std::size_t n = 0; n < kRegisterFieldCount; ++n) {
        const RegisterField& field = kRegisterFields[n];
        state.registers[n] = number_in(member_of(json, field.name), field.most, field.name);
    }
    for (const Json& row : rows_of(json, "ram", 2)) {
        state.ram.emplace_back(number_in(row[0], 0xffff, "ram"), number_in(row[1], 0xff, "ram"));
    }
    return state;
}

Access access_of(CycleKind kind, std::size_t t_state, const Json& address, const Json& data,
                 const char* what) {
    return {kind, static_cast<int>(t_state), static_cast<u16>(number_in(address, 0xffff, what)),
            static_cast<u8>(number_in(data, 0xff, what))};
}

std::vector<Access> read_accesses(const Json& cycles) {
    std::vector<Access> accesses;
    for (std::size_t t = 0; t < cycles.size(); ++t) {
        const std::string_view pins = text_in(cycles[t][2], "cycles");
        if (pins == "-wm-" || pins == "-w-i") {
            const CycleKind kind = pins[2] == 'm' ? CycleKind::Write : CycleKind::Out;
            accesses.push_back(access_of(kind, t, cycles[t][0], cycles[t][1], "cycles"));
        } else if (pins == "r-m-" || pins == "r--i") {
            // The byte that is read shows in the T-state after the pins.
            const CycleKind kind = pins[2] == 'm' ? CycleKind::Read : CycleKind::In;
            const Json& data = cycles[std::min(t + 1, cycles.size() - 1)][1];
            accesses.push_back(access_of(kind, t, cycles[t][0], data, "cycles"));
        } else if (pins != "----") {
            throw BadVector(fmt::format("has the pins {}, which are no read or write", quote(pins)));
        }
    }
    return accesses;
}

Vector read_vector(const Json& json) {
    const Json& cycles = rows_of(json, "cycles", 3);
    Vector vector{.name = std::string(text_in(member_of(json, "name"), "name")),
                  .initial = read_state(member_of(json, "initial")),
                  .final = read_state(member_of(json, "final")),
                  .t_states = static_cast<int>(cycles.size()),
                  .accesses = read_accesses(cycles)};
    if (!json.contains("ports")) return vector;
    for (const Json& row : rows_of(json, "ports", 3)) {
        const std::string_view way = text_in(row[2], "ports");
        if (way != "r" && way != "w") throw BadVector("has a port access that is neither `r` nor `w`");
        vector.ports.push_back(
            access_of(way == "r" ? CycleKind::In : CycleKind::Out, 0, row[0], row[1], "ports"));
    }
    return vector;
}

Json parse_json_file(const Path& file) {
    const std::string text = read_text_file(file, kLargestVectorFile);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const std::size_t line =
            1 + std::ranges::count(std::string_view(text).substr(0, error.byte - 1), '\n');
        const auto cause =
            error.byte > text.size() ? "ends too early" : fmt::format("is not JSON at byte {}", error.byte);
        throw UserError(place_of(file.string(), line), cause, kVectorRemedy);
    } catch (const Json::out_of_range&) {
        throw UserError(file.string(), "holds a number that is far too large", kVectorRemedy);
    }
}

}  // namespace

const std::array<RegisterField, kRegisterFieldCount> kRegisterFields = {
    member_field<&Registers::pc>("pc", 0xffff),
    member_field<&Registers::sp>("sp", 0xffff),
    member_field<&Registers::a>("a", 0xff),
    member_field<&Registers::f>("f", 0xff),
    member_field<&Registers::b>("b", 0xff),
    member_field<&Registers::c>("c", 0xff),
    member_field<&Registers::d>("d", 0xff),
    member_field<&Registers::e>("e", 0xff),
    member_field<&Registers::h>("h", 0xff),
    member_field<&Registers::l>("l", 0xff),
    member_field<&Registers::i>("i", 0xff),
    member_field<&Registers::r>("r", 0xff),
    pair_field<&Registers::ix, &Registers::set_ix>("ix"),
    pair_field<&Registers::iy, &Registers::set_iy>("iy"),
    member_field<&Registers::af_alt>("af_", 0xffff),
    member_field<&Registers::bc_alt>("bc_", 0xffff),
    member_field<&Registers::de_alt>("de_", 0xffff),
    member_field<&Registers::hl_alt>("hl_", 0xffff),
    member_field<&Registers::wz>("wz", 0xffff),
    member_field<&Registers::im>("im", 2),
    member_field<&Registers::iff1>("iff1", 1),
    member_field<&Registers::iff2>("iff2", 1),
    trail_field<z80::kAfterEi>("ei"),
    trail_field<z80::kAfterLoadFromIr>("p"),
    RegisterField{"q", 0xff, [](const Registers& r) -> unsigned { return r.q(); },
                  mark_last_op<z80::kSetFlags>},
};

std::vector<Vector> read_vector_file(const Path& file) {
    const Json cases = parse_json_file(file);
    if (!cases.is_array()) throw UserError(file.string(), "is not a list of cases", kVectorRemedy);
    std::vector<Vector> vectors;
    try {
        for (const Json& json : cases) vectors.push_back(read_vector(json));
    } catch (const BadVector& error) {
        throw UserError(file.string(), fmt::format("case {} {}", vectors.size() + 1, error.what()),
                        kVectorRemedy);
    }
    return vectors;
}

}  // namespace waka::z80_checker

#include "expr/registers.hpp"

#include <array>
#include <limits>
#include <type_traits>

namespace waka::expr {
namespace {

using z80::Registers;

template <auto Field, class Type = std::remove_cvref_t<decltype(Registers{}.*Field)>>
constexpr Register whole(std::string_view name, u16 largest = std::numeric_limits<Type>::max()) {
    return {name, largest, [](const Registers& cpu) -> u16 { return cpu.*Field; },
            [](Registers& cpu, u16 value) { cpu.*Field = static_cast<Type>(value); }};
}

template <auto High, auto Low>
constexpr Register pair(std::string_view name) {
    return {name, 0xffff, [](const Registers& cpu) { return z80::word(cpu.*High, cpu.*Low); },
            [](Registers& cpu, u16 value) {
                cpu.*High = z80::high_byte(value);
                cpu.*Low = z80::low_byte(value);
            }};
}

template <int Bit>
constexpr Register flag(std::string_view name) {
    return {name, 1, [](const Registers& cpu) -> u16 { return cpu.f >> Bit & 1; },
            [](Registers& cpu, u16 value) { cpu.f = static_cast<u8>((cpu.f & ~(1 << Bit)) | value << Bit); }};
}

// clang-format off
constexpr std::array kRegisters{
    whole<&Registers::a>("a"), whole<&Registers::f>("f"), pair<&Registers::a, &Registers::f>("af"),
    whole<&Registers::b>("b"), whole<&Registers::c>("c"), pair<&Registers::b, &Registers::c>("bc"),
    whole<&Registers::d>("d"), whole<&Registers::e>("e"), pair<&Registers::d, &Registers::e>("de"),
    whole<&Registers::h>("h"), whole<&Registers::l>("l"), pair<&Registers::h, &Registers::l>("hl"),
    whole<&Registers::ixh>("ixh"), whole<&Registers::ixl>("ixl"), pair<&Registers::ixh, &Registers::ixl>("ix"),
    whole<&Registers::iyh>("iyh"), whole<&Registers::iyl>("iyl"), pair<&Registers::iyh, &Registers::iyl>("iy"),
    whole<&Registers::af_alt>("af'"), whole<&Registers::bc_alt>("bc'"),
    whole<&Registers::de_alt>("de'"), whole<&Registers::hl_alt>("hl'"),
    whole<&Registers::sp>("sp"), whole<&Registers::pc>("pc"), whole<&Registers::wz>("wz"),
    whole<&Registers::i>("i"), whole<&Registers::r>("r"), whole<&Registers::im>("im", 2),
    whole<&Registers::iff1>("iff1"), whole<&Registers::iff2>("iff2"),
    flag<7>("f.s"), flag<6>("f.z"), flag<4>("f.h"), flag<2>("f.pv"), flag<1>("f.n"), flag<0>("f.c"),
};
// clang-format on

}  // namespace

std::span<const Register> all_registers() { return kRegisters; }

}  // namespace waka::expr

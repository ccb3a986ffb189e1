#include "debug/code/source_listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"
#include "z80/assembler.hpp"

namespace waka::debug {
namespace {

using Reference = CodeMap::Reference;

bool is_pasmo_keyword(const std::string& word) {
    static const std::vector<std::string_view> kWords = split_words(
        "a af b bc c d de e h hl i ix ixh ixl iy iyh iyl l m nc nz p pe po r sp z "
        "adc add and bit call ccf cp cpd cpdr cpi cpir cpl daa dec di djnz ei ex exx halt im in inc ind indr "
        "ini inir jp jr "
        "ld ldd lddr ldi ldir neg nop or otdr otir out outd outi pop push res ret reti retn rl rla rlc rlca "
        "rld rr rra rrc "
        "rrca rrd rst sbc scf set sla sll sra srl sub xor "
        "db defb defined defl defm defs defw ds dw else end endif endm endp eq equ exitm ge gt high if ifdef "
        "ifndef incbin include irp "
        "le local low lt macro mod ne not nul org proc public rept shl shr");
    return std::ranges::count(kWords, lower_case(word)) > 0;
}

/// Whether assemblers have a spelling for these very bytes.
bool can_be_spelt(const std::string& text, u16 address, ByteView bytes) {
    const bool copies_result = bytes.size() == 4 && bytes[1] == 0xcb && bytes[3] % 8 != 6;
    if (copies_result || text == "in f,(c)" || text == "out (c),0") return false;
    const bool is_relative = text.starts_with("jr") || text.starts_with("djnz");
    if (is_relative && address + 2 + static_cast<i8>(bytes.back()) < 0) return false;
    const auto number = [](std::string_view digits) {
        const bool is_negative = digits.starts_with('-');
        return static_cast<i64>(parse_number(digits.substr(is_negative ? 1 : 0)).value_or(0)) *
               (is_negative ? -1 : 1);
    };
    return std::ranges::equal(z80::assemble(text, address, number, "listing"), bytes);
}

class SourceWriter {
public:
    explicit SourceWriter(const SourceOrder& order) : order_(order), machine_(order.machine) {}

    std::string write() {
        for (const int half : {0x0000, 0x8000}) {
            int address = std::max<int>(order_.first, half);
            end_ = std::min<int>(order_.last + 1, half + board::kBankHalf);
            if (address < end_) body_ += fmt::format("\n        org ${:04x}\n", address);
            while (address < end_) address += write_item(address);
        }
        std::string text;
        for (const auto& [address, name] : used_) {
            if (!defined_.contains(name))
                text +=
                    with_remark(fmt::format("{:23} equ ${:04x}", name + ':', address), remarks_on(address));
        }
        return text + body_;
    }

private:
    static std::string with_remark(const std::string& line, std::string_view remark) {
        return remark.empty() ? line + '\n' : fmt::format("{:47} ; {}\n", line, remark);
    }

    [[nodiscard]] std::string comment_on(u16 address) const {
        const auto comment = order_.comments.find(address);
        return comment == order_.comments.end() ? "" : printable(comment->second);
    }

    [[nodiscard]] std::string cross_references(u16 address) const {
        constexpr std::array kVerbs{"called from", "jumped to from", "listed at", "used at"};
        constexpr int kMostShown = 8;
        const auto all = order_.map.references().find(address);
        if (all == order_.map.references().end()) return "";
        std::string text;
        std::optional<Reference::Kind> last;
        for (int shown = 0; const auto& [kind, from] : all->second) {
            if (shown++ == kMostShown)
                return fmt::format("{} and {} more", text, all->second.size() - kMostShown);
            if (std::exchange(last, kind) != kind)
                text += fmt::format("{}{}", text.empty() ? "" : "; ", kVerbs[static_cast<int>(kind)]);
            text += fmt::format(" {:04x}", from);
        }
        return text;
    }

    [[nodiscard]] std::string remarks_on(u16 address) const {
        const std::string comment = comment_on(address), references = cross_references(address);
        return comment.empty() || references.empty() ? comment + references : comment + "; " + references;
    }

    /// What an address is called if the symbols do not say.
    [[nodiscard]] std::string made_up_name(u16 address) const {
        const auto all = order_.map.references().find(address);
        if (all == order_.map.references().end() || board::is_on_shared_bus(address) ||
            machine_.without_mirrors(address) != address)
            return "";
        const Reference::Kind kind = all->second.begin()->kind;
        const CodeMap::Kind here = order_.map.at(address);
        // A constant that happens to point into an instruction is more likely a count.
        if (kind == Reference::Kind::Use && here == CodeMap::Kind::Inside) return "";
        const bool is_code = kind != Reference::Kind::Use || here == CodeMap::Kind::Code;
        return fmt::format("{}_{:04x}",
                           kind == Reference::Kind::Call ? "sub"
                           : is_code                     ? "loc"
                                                         : "data",
                           address);
    }

    /// Fit for an assembler, and unlike any other address's. Empty if it has none.
    std::string name_of(u16 address, bool written = false) {
        std::string name(order_.symbols.name_at(address, written));
        if (name.empty()) name = made_up_name(address);
        if (name.empty()) return name;
        std::ranges::replace_if(
            name, [](u8 c) { return c >= 0x80 || std::isalnum(c) == 0; }, '_');
        if (std::isdigit(name.front()) != 0 || is_pasmo_keyword(name)) name = '_' + name;
        while (addresses_.try_emplace(name, address).first->second != address)
            name += fmt::format("_{:04x}", address);
        return name;
    }

    std::string use_name_of(u16 address, bool written = false) {
        std::string name = name_of(address, written);
        if (!name.empty()) used_.emplace(address, name);
        return name;
    }

    [[nodiscard]] Bytes bytes_at(u16 address, int length) const {
        Bytes bytes;
        for (int i = 0; i < length; ++i) bytes.push_back(machine_.peek(address + i));
        return bytes;
    }

    /// Returns its length.
    int write_item(u16 address) {
        if (const std::string name = name_of(address); !name.empty()) {
            defined_.insert(name);
            body_ += '\n' + with_remark(name + ':', cross_references(address));
        }
        const CodeMap::Kind kind = order_.map.at(address);
        const z80::Instruction plain = short_instruction_at(machine_, address);
        if (kind == CodeMap::Kind::Code && address + plain.length <= end_)
            return write_instruction(address, plain);
        if (kind != CodeMap::Kind::Pointer || address + 2 > end_) return write_data(address);
        const std::string target = use_name_of(machine_.peek_word(address));
        return write_line(
            address, 2,
            target.empty() ? fmt::format("dw ${:04x}", machine_.peek_word(address)) : "dw " + target);
    }

    int write_instruction(u16 address, const z80::Instruction& plain) {
        const Bytes bytes = bytes_at(address, plain.length);
        if (!can_be_spelt(plain.text, address, bytes))
            return write_line(address, plain.length, fmt::format("db ${:02x}", fmt::join(bytes, ",$")),
                              plain.text);
        const auto name = [&](u16 at) { return use_name_of(at, plain.text.starts_with("ld (")); };
        return write_line(address, plain.length, short_instruction_at(machine_, address, name).text);
    }

    int write_data(u16 address) {
        constexpr int kBytesOnALine = 8, kShortestFill = 32;
        const auto goes_on = [&](int at) {
            const CodeMap::Kind kind = order_.map.at(at);
            return at < end_ && kind != CodeMap::Kind::Code && kind != CodeMap::Kind::Pointer &&
                   name_of(at).empty() && !order_.comments.contains(at);
        };
        int length = 1;
        while (goes_on(address + length) && machine_.peek(address + length) == machine_.peek(address))
            ++length;
        if (length >= kShortestFill)
            return write_line(address, length, fmt::format("ds {},${:02x}", length, machine_.peek(address)));
        for (length = 1; length < kBytesOnALine && goes_on(address + length);) ++length;
        return write_line(address, length,
                          fmt::format("db ${:02x}", fmt::join(bytes_at(address, length), ",$")));
    }

    int write_line(u16 address, int length, const std::string& text, const std::string& meaning = "") {
        std::string remark = fmt::format("{:04x}{}{}", address, meaning.empty() ? "" : "  ", meaning);
        for (auto each = order_.comments.lower_bound(address);
             each != order_.comments.end() && each->first < address + length; ++each)
            remark += "  " + comment_on(each->first);
        body_ += with_remark("        " + text, remark);
        return length;
    }

    const SourceOrder& order_;
    const board::Machine& machine_;
    int end_ = 0;  // of the half that is being written
    std::string body_;
    std::map<std::string, u16> addresses_;
    std::set<std::pair<u16, std::string>> used_;
    std::set<std::string> defined_;
};

}  // namespace

std::string source_listing(const SourceOrder& order) { return SourceWriter(order).write(); }

}  // namespace waka::debug

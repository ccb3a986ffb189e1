#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/output_guard.hpp"
#include "host/text.hpp"
#include "replay/script.hpp"
#include "replay/start_level.hpp"

namespace waka::replay {
namespace {

using Words = std::span<const std::string_view>;

class ScriptReader {
public:
    explicit ScriptReader(std::string_view name) : name_(name) {}

    Script read(std::string_view text) {
        while (!text.empty()) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            ++line_;
            read_line(trim(text.substr(0, end)));
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        if (script_.frames && !ended_) {
            fail("the recording is cut short: it has `#: frames` but no `#: end`",
                 "Copy the whole file again, or if it is whole, add `#: end` as its last line.");
        }
        if (!std::ranges::is_sorted(script_.inputs, {}, &Input::frame)) {
            std::ranges::stable_sort(script_.inputs, {}, &Input::frame);
        }
        return std::move(script_);
    }

private:
    [[nodiscard]] std::string place() const { return place_of(name_, line_); }
    [[noreturn]] void fail(std::string_view cause, std::string_view remedy) const {
        throw UserError(place(), cause, remedy);
    }

    void read_line(std::string_view line) {
        const bool is_heading = line.starts_with("#:");
        const std::string content = lower_case(line.substr(0, line.find('#')));
        if (!is_heading && content.empty()) return;
        if (ended_) fail("this line comes after `#: end`", "Move it up, or move `#: end` to the last line.");
        is_heading ? read_heading(trim(line.substr(2))) : read_inputs(split_words(content));
    }

    void read_heading(std::string_view text) {
        static constexpr std::array<std::string_view, 8> kKeys{"set",   "timing", "dsw",   "program",
                                                               "state", "frames", "patch", "end"};
        const std::string key = lower_case(text.substr(0, text.find_first_of(" \t")));
        const std::string_view rest = trim(text.substr(key.size()));
        const std::string_view value = trim(rest.substr(0, rest.find('#')));
        if (std::ranges::find(kKeys, key) == kKeys.end()) {
            fail(fmt::format("{} is not something that a `#:` line can set", quote(key)),
                 fmt::format("{}Use one of {}; a comment starts with `# `.", did_you_mean(key, kKeys),
                             fmt::join(kKeys, ", ")));
        }
        if (key == "end") {
            ended_ = true;
            return;
        }
        if (value.empty()) fail(fmt::format("`#: {}` has no value", key), "Give one, or remove the line.");
        if (key == "patch") return read_patch(rest);
        if (std::ranges::find(keys_seen_, key) != keys_seen_.end()) {
            fail(fmt::format("`#: {}` is given twice", key), "Remove one of the two lines.");
        }
        keys_seen_.push_back(key);

        if (key == "set") script_.set = lower_case(value);
        if (key == "timing") script_.timing = parse_timing(value, place());
        if (key == "dsw")
            script_.dsw = checked(parse_number(value), 0xffff, value, "a byte or two, such as 0xc9");
        if (key == "program")
            script_.program_crc = checked(parse_hex(value), 0xffffffff, value, "a CRC-32 in hex");
        if (key == "state") script_.state = rest;  // a file's name may hold a #
        if (key == "frames") script_.frames = frame_number(value);
    }

    /// The file's bytes in hex, and then its name.
    void read_patch(std::string_view text) {
        const std::string_view digits = text.substr(0, text.find_first_of(" \t"));
        roms::Patch patch{std::string(trim(text.substr(digits.size()))),
                          parse_hex_bytes(digits.substr(0, 2 * roms::kMaxPatchSize)).value_or(Bytes())};
        if (2 * patch.bytes.size() != digits.size() || patch.name.empty() ||
            script_.patches.size() == roms::kMaxPatches) {
            fail(fmt::format("cannot read this patch, or it passes the limit of {} patches of {} KiB each",
                             roms::kMaxPatches, roms::kMaxPatchSize / kKiB),
                 "Remove the line, and give the patch's file to --patch.");
        }
        script_.patches.push_back(std::move(patch));
    }

    void read_inputs(Words words) {
        const u64 frame = frame_number(words[0]);
        if (words.size() == 1)
            fail("the frame has nothing after it", "Name the buttons to hold, or write `-` for none.");
        const Words arguments = words.subspan(2);
        if (words[1] == "poke" || words[1] == "freeze") {
            if (arguments.empty()) {
                fail(fmt::format("`{}` has nothing to write", words[1]),
                     fmt::format("Write ADDRESS=BYTE in hex, as in `900 {} 4e13=fe`.", words[1]));
            }
            for (const std::string_view argument : arguments)
                words[1] == "poke" ? add(frame, read_poke(argument))
                                   : add(frame, Freeze{read_ram_poke(argument)});
        } else if (words[1] == "thaw") {
            if (arguments.empty()) fail("`thaw` has no address", "Write it in hex, as in `950 thaw 4e14`.");
            for (const std::string_view argument : arguments) add(frame, Thaw{hex_address(argument)});
        } else if (words[1] == "rom") {
            add(frame, read_rom_write(arguments));
        } else if (words[1] == "cheat") {
            add(frame, read_cheat_writes(arguments));
        } else if (words[1] == "level") {
            add(frame, read_start_level(arguments));
        } else if (words[1] == "dsw") {
            if (arguments.size() != 1) fail("`dsw` takes one byte", "Write it in hex, as in `900 dsw c9`.");
            add(frame, MoveDips{static_cast<board::Switches>(
                           checked(parse_hex(arguments[0]), 0xffff, arguments[0], "a byte or two in hex"))});
        } else if (words[1] == "reset") {
            if (!arguments.empty())
                fail("`reset` takes nothing after it", "Put the rest on a line of its own.");
            add(frame, Reset{});
        } else if (std::ranges::count(ghosts::kArrangementWords, words[1]) > 0) {
            add(frame, Arrange{ghosts::parse_arrangement(words.subspan(1), place()), place()});
        } else {
            read_hold(frame, words.subspan(1));
        }
    }

    /// Buttons last until the next such line, so those lines must be in order. The others need not be.
    void read_hold(u64 frame, Words buttons) {
        if (frame < last_hold_) {
            fail(fmt::format("frame {} comes after the buttons of frame {}", frame, last_hold_),
                 "Correct the number, or put the button lines in order of frame.");
        }
        last_hold_ = frame;
        add(frame, Hold{parse_buttons(buttons, place())});
    }

    [[nodiscard]] Poke read_poke(std::string_view word) const {
        const std::size_t equals = word.find('=');
        if (equals == std::string_view::npos) {
            fail(fmt::format("{} is not ADDRESS=BYTE", quote(word)),
                 "Write both in hex with no spaces, as in `4e13=fe`.");
        }
        return {hex_address(word.substr(0, equals)), hex_byte(word.substr(equals + 1))};
    }

    [[nodiscard]] Poke read_ram_poke(std::string_view word) const {
        const Poke poke = read_poke(word);
        if (board::region_of(poke.address).on_write != board::Device::None) return poke;
        fail(fmt::format("nothing at {:04x} can be written", poke.address),
             "Give an address in RAM. To change the program, use --patch.");
    }

    [[nodiscard]] StartLevel read_start_level(Words words) const {
        const u64 level = words.size() == 1 ? parse_digits(words[0], 10).value_or(0) : 0;
        if (level < 1 || level > kLastLevel)
            fail("`level` takes one number from 1 to 256", "Write it in decimal, as in `0 level 21`.");
        return {static_cast<int>(level)};
    }

    [[nodiscard]] WriteRom read_rom_write(Words words) const {
        constexpr std::string_view kUsage =
            "Write the chips, and OFFSET=BYTES in hex, as in `900 rom program 2a33=c30039`.";
        const auto name = std::ranges::find(kRomRoleNames, words.empty() ? "" : words[0]);
        const std::size_t equals = words.size() == 2 ? words[1].find('=') : std::string_view::npos;
        const auto bytes =
            equals != std::string_view::npos ? parse_hex_bytes(words[1].substr(equals + 1)) : std::nullopt;
        if (name == kRomRoleNames.end() || !bytes || bytes->empty())
            fail("cannot read this `rom` line", kUsage);
        WriteRom write{static_cast<roms::Role>(name - kRomRoleNames.begin()),
                       hex_address(words[1].substr(0, equals)), *bytes};
        static const board::RomImage kAnyImage;
        if (const std::size_t size = roms::bytes_with_role(write.role, kAnyImage).size();
            write.offset + bytes->size() > size)
            fail(fmt::format("this passes the end of the {}, at {:04x}", *name, size - 1), kUsage);
        return write;
    }

    [[nodiscard]] SetCheats read_cheat_writes(Words words) const {
        constexpr std::string_view kUsage =
            "Write ADDRESS=BYTE in hex, as in `0 cheat 4e14=03`, or `-` for none.";
        if (words.size() == 1 && words[0] == "-") return {};
        SetCheats cheats{{{}}, !words.empty() && words[0] == "resumed"};
        std::size_t writes = 0;
        for (bool once = false; const std::string_view word : words.subspan(cheats.is_resumed ? 1 : 0)) {
            if (word == "+") cheats.on.emplace_back();
            if (word == "+" || word == "once") {
                once = word == "once";
            } else if (++writes <= kMaxCheatWrites) {
                once ? cheats.on.back().once.push_back(read_ram_poke(word))
                     : cheats.on.back().held.push_back(read_poke(word));
            }
            if (writes > kMaxCheatWrites || cheats.on.size() > kMaxCheatsOn)
                fail(fmt::format("this passes the limit of {} cheats, or of {} writes", kMaxCheatsOn,
                                 kMaxCheatWrites),
                     kUsage);
        }
        if (std::ranges::count(cheats.on, CheatWrites{}) > 0) fail("a cheat has nothing to write", kUsage);
        return cheats;
    }

    [[nodiscard]] u16 hex_address(std::string_view word) const {
        return checked(parse_hex(word), 0xffff, word, "an address in hex, 0000 to ffff");
    }

    [[nodiscard]] u8 hex_byte(std::string_view word) const {
        return checked(parse_hex(word), 0xff, word, "a byte in hex, 00 to ff");
    }

    [[nodiscard]] u64 frame_number(std::string_view word) const {
        return checked(parse_digits(word, 10), kMaxFrames, word, "a frame number in decimal, up to 10^12");
    }

    [[nodiscard]] u64 checked(std::optional<u64> number, u64 most, std::string_view word,
                              std::string_view wanted) const {
        if (!number || *number > most)
            fail(fmt::format("cannot read {}", quote(word)), fmt::format("Write {}.", wanted));
        return *number;
    }

    void add(u64 frame, const Change& change) {
        if (script_.inputs.size() == kMaxScriptInputs) {
            fail(fmt::format("the script passes the limit of {} inputs", kMaxScriptInputs),
                 "Split the run with --save-state and --load-state.");
        }
        script_.inputs.push_back({frame, change});
    }

    std::string_view name_;
    std::size_t line_ = 0;
    Script script_;
    std::vector<std::string> keys_seen_;
    u64 last_hold_ = 0;
    bool ended_ = false;
};

bool is_binary(std::string_view text) {
    return std::ranges::any_of(split(text.substr(0, kKiB), '\n'),
                               [](std::string_view line) { return line.find('\0') < line.find('#'); });
}

void refuse_other_formats(std::string_view text, std::string_view name) {
    if (!is_binary(text)) return;
    if (text.starts_with("WAKASTAT"))
        throw UserError(name, "is a state, not an input script", "Give it to --load-state.");
    // Those of old versions of MAME start with the game's name instead.
    if (text.starts_with("MAMEINP") || lower_case(name).ends_with(".inp")) {
        throw UserError(name, "is a MAME recording, which waka does not read",
                        "Record the game again with `waka play --record FILE`.");
    }
    throw UserError(name, "is not text, so it is no input script",
                    "Give a script, or a file that was made by `waka play --record`.");
}

}  // namespace

Script parse_script(std::string_view text, std::string_view name) {
    refuse_other_formats(text, name);
    return ScriptReader(name).read(text);
}

const Input* first_lost_poke(const Script& script, const board::Kit& kit) {
    const auto is_lost = [&](const Input& input) {
        const auto* poke = std::get_if<Poke>(&input.change);
        if (poke == nullptr || board::region_of(poke->address).on_write != board::Device::None) return false;
        const auto holds_it = [&](board::Trap trap) {
            return u16(poke->address - trap.first) < trap.kLength;
        };
        return !kit.follows_bus() && std::ranges::none_of(kit.traps, holds_it);
    };
    const auto found = std::ranges::find_if(script.inputs, is_lost);
    return found == script.inputs.end() ? nullptr : &*found;
}

Script read_script(const Path& path) {
    OutputGuard::note_script(path);
    return parse_script(clean_text(read_file(path, kMaxScriptSize)), path.string());
}

board::Timing parse_timing(std::string_view word, std::string_view place) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        if (lower_case(word) == name_of(timing)) return timing;
    }
    throw UserError(place, fmt::format("{} is not a timing", quote(word)), "Use `board` or `mame`.");
}

board::Buttons parse_buttons(Words words, std::string_view place) {
    using board::kButtonNames;
    board::Buttons buttons = 0;
    for (const std::string_view word : words) {
        if (word == "-") continue;
        const auto name = std::ranges::find(kButtonNames, lower_case(word));
        if (name == kButtonNames.end()) {
            throw UserError(place, fmt::format("{} is not a button", quote(word)),
                            fmt::format("{}The buttons are: {}.", did_you_mean(word, kButtonNames),
                                        fmt::join(kButtonNames, " ")));
        }
        buttons |= 1 << (name - kButtonNames.begin());
    }
    return buttons;
}

}  // namespace waka::replay

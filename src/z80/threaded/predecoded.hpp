#pragma once

#include <array>
#include <span>
#include <unordered_map>

#include "z80/threaded/idioms.hpp"
#include "z80/threaded/run_host.hpp"

namespace waka::z80 {

struct Decoded;

/// Runs one instruction or a few, and jumps to the next handler. The arguments stay in host registers.
/// F is a whole word, which spares each handler from extending it.
using Handler = Obstacles (*)(RunHost& host, const Decoded* at, Counter counter, unsigned f);

/// What starts at one address.
struct Decoded {
    Handler handler;
    std::array<u8, 4> bytes;
    u16 address;
    Form form;  // kNoForm where a run stops
};

/// All those of one ThreadedRun.
struct Handlers {
    std::array<Handler, kFormCount> by_form;
    std::span<const idiom::Idiom> idioms;
    std::span<const Handler> by_idiom;
};

/// A shortcut: the handler for each address of memory that seldom changes.
class Predecoded {
public:
    explicit Predecoded(const Handlers& handlers);

    /// Reading `rom` must have no side effect. An instruction that may run past its end is not decoded.
    void add(u16 first, std::span<const u8> rom);

    /// A run will stop before the instruction that starts there.
    void stop_before(u16 address);
    /// The same for each that holds the byte at `address`, once that has changed.
    void forget(u16 address);

    [[nodiscard]] const Decoded& at(u16 address) const { return at_[address]; }

private:
    /// A run of copies in `Handlers::idioms`.
    struct Copies {
        std::size_t first = 0, count = 0, used = 0;
    };

    /// The longest idiom that starts there, if any.
    Copies* idiom_at(int address);
    void choose_handler(int address);

    std::array<Decoded, 0x10000> at_;
    const Handlers* handlers_;
    std::unordered_map<u64, Copies> idioms_;
};

}  // namespace waka::z80

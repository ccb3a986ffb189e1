#pragma once

#include "board/kits/kit.hpp"

namespace waka::board {

/// Where an access ends up.
struct Destination {
    To to;
    u16 address;  // on the plain board, or in the kit's RAM
};

/// A kit's detours, as a table of every address.
class Decoder {
public:
    explicit Decoder(std::span<const Detour> detours);

    [[nodiscard]] Destination of_read(u16 address) const { return find(reads_, address); }
    [[nodiscard]] Destination of_write(u16 address) const { return find(writes_, address); }

private:
    static Destination find(const std::vector<Destination>& table, u16 address) {
        return table.empty() ? Destination{To::Board, address} : table[address];
    }

    std::vector<Destination> reads_, writes_;  // empty with no detours
};

}  // namespace waka::board

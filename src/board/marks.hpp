#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "board/roms.hpp"
#include "board/tally.hpp"

namespace waka::board {

struct MarkedCode;
class WriteWatch;

/// The steps that a watcher must see: see `Machine::run_to_mark`. An interrupt's entry always counts.
/// Addresses are as the CPU gives them, so each mirror needs its own mark.
class Marks {
public:
    enum class Kind : u8 { Code, Read, Write, Push };

    Marks();
    ~Marks();

    void add(Kind kind, u16 address);
    /// Wherever an instruction of that form lies.
    void add_form(z80::Form form);
    void add_port_writes();

    /// From now on, the steps that are passed over are counted.
    void start_tally();
    [[nodiscard]] const Tally& tally();

    /// What the fast path needs. It is made again when the marks, the ROMs or the watch have changed.
    MarkedCode& laid_on(const std::shared_ptr<const Roms>& roms, const WriteWatch* watch);

private:
    void drop_laid();

    std::vector<u8> kinds_;  // a bit for each Kind, by address; empty until there is one
    std::bitset<z80::kFormCount> forms_;
    bool has_port_writes_ = false;

    std::unique_ptr<Tally> tally_;
    std::unique_ptr<MarkedCode> laid_;
    std::shared_ptr<const Roms> roms_;
    std::shared_ptr<const AccessMap> watch_map_;
};

}  // namespace waka::board

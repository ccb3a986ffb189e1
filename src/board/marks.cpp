#include "board/marks.hpp"

#include "board/fast/marked_code.hpp"
#include "board/write_watch.hpp"

namespace waka::board {
namespace {

constexpr u8 bit_of(Marks::Kind kind) { return 1 << (3 + static_cast<int>(kind)); }

static_assert(bit_of(Marks::Kind::Write) == AccessMap::kMarkedWrite &&
              bit_of(Marks::Kind::Push) == AccessMap::kMarkedPush);

}  // namespace

Marks::Marks() = default;
Marks::~Marks() = default;

void Marks::add(Kind kind, u16 address) {
    kinds_.resize(0x10000);
    if ((kinds_[address] & bit_of(kind)) != 0) return;
    kinds_[address] |= bit_of(kind);
    if (kind == Kind::Code) drop_laid();
    if (laid_) laid_->access_map.bits[address] |= bit_of(kind);
}

void Marks::add_form(z80::Form form) {
    if (!forms_[form]) drop_laid();
    forms_.set(form);
}

void Marks::add_port_writes() {
    has_port_writes_ = true;
    drop_laid();
}

void Marks::start_tally() {
    drop_laid();
    tally_ = std::make_unique<Tally>();
}

const Tally& Marks::tally() {
    if (laid_) laid_->take_flows();
    return *tally_;
}

void Marks::drop_laid() {
    if (laid_) laid_->take_flows();
    laid_.reset();
}

MarkedCode& Marks::laid_on(const std::shared_ptr<const Roms>& roms, const WriteWatch* watch) {
    const AccessMap* watch_map = watch != nullptr ? watch->access_map().get() : nullptr;
    if (laid_ && roms == roms_ && watch_map == watch_map_.get()) return *laid_;
    drop_laid();
    roms_ = roms;
    watch_map_ = watch != nullptr ? watch->access_map() : nullptr;
    laid_ = std::make_unique<MarkedCode>(roms->predecoded, watch != nullptr ? *watch_map : roms->access_map);
    if (tally_) laid_->start_counting(*tally_);
    if (has_port_writes_) laid_->stops |= MarkedCode::kPortWrite;
    kinds_.resize(0x10000);
    for (u32 address = 0; address < kinds_.size(); ++address) {
        laid_->access_map.bits[address] |= kinds_[address] & AccessMap::kMarked;
        const bool is_marked = (kinds_[address] & bit_of(Kind::Code)) != 0;
        for (z80::Predecoded& bank : laid_->banks) {
            const z80::Form form = bank.at(address).form;
            if (form != z80::kNoForm && (is_marked || forms_[form] || form == z80::kIdlePrefix))
                bank.stop_before(address);
        }
    }
    return *laid_;
}

}  // namespace waka::board

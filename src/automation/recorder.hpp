#pragma once

#include <memory>
#include <string>

#include "replay/recording.hpp"

namespace waka::automation {

/// The inputs of a run, as the lines of a script. Unlike a Timeline it takes bounded memory, and a copy takes
/// the same time however long the run is, since a search clones at every move.
class Recorder {
public:
    /// In bytes. A move of the stick takes about 12.
    static constexpr std::size_t kMostText = 8 * kMiB;

    struct Start {
        board::State state;
        std::optional<replay::LeadIn> lead_in;
    };

    explicit Recorder(Start start) : start_(std::make_shared<const Start>(std::move(start))) {}

    void add(const replay::Input& input);
    [[nodiscard]] bool is_full() const { return size_ >= kMostText; }

    [[nodiscard]] const Start& start() const { return *start_; }
    [[nodiscard]] std::string text() const;

    /// Up to where `machine` is, and in mid-frame on to that frame's end.
    [[nodiscard]] replay::Recording recording(const board::Machine& machine, const roms::RomSet& set) const;

private:
    /// Copies share these.
    struct Page {
        std::shared_ptr<const Page> earlier;
        std::string lines;
    };

    std::shared_ptr<const Start> start_;
    std::shared_ptr<const Page> pages_;
    std::string last_lines_;
    std::size_t size_ = 0;
};

}  // namespace waka::automation

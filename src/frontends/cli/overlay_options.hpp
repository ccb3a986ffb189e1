#pragma once

#include "frontends/cli/command.hpp"
#include "ghosts/overlay/style.hpp"

namespace waka::cli {

/// `--overlay`, and what it is to show.
class OverlayOptions {
public:
    void declare(Options& options);

    /// Either of the other flags implies it.
    [[nodiscard]] bool is_on() const { return on_ || !only_.empty() || !layers_.empty(); }
    [[nodiscard]] ghosts::OverlayStyle style() const;

private:
    bool on_ = false;
    std::string only_, layers_;
};

}  // namespace waka::cli

#pragma once

#include <functional>

#include "search/explorer.hpp"

namespace waka::search {

/// A probe is planned when the one this many before it has been learnt from. That order, and not the order
/// in which threads finish, is all that the result depends on. So this is also the most threads that help.
constexpr std::size_t kProbesInFlight = 32;

/// Asked after each probe, on any thread but on one at a time. False gives up.
using KeepGoing = std::function<bool(const Outcome&)>;

/// Plays at random from promising snapshots until the goal holds. Errors in expressions are thrown here.
Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going);

}  // namespace waka::search

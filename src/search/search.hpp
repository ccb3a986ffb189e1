#pragma once

#include <functional>

#include "search/explorer.hpp"
#include "search/progress.hpp"

namespace waka::search {

/// A probe is planned when the one this many before it has been learnt from. That order, and not the order
/// in which threads finish, is all that the result depends on. So this is also the most threads that are
/// used.
constexpr std::size_t kProbesInFlight = 32;

/// Asked often, on the caller's thread. False gives up.
using KeepGoing = std::function<bool(const Outcome&)>;

/// Looks for the goal in two ways by turns: by random play from promising snapshots, which suits any program,
/// and by walking a maze, if there is one. Errors in expressions are thrown here.
/// It goes on from `progress`, which is fit to be saved whenever `keep_going` is asked.
Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going,
               Progress& progress);
Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going);

}  // namespace waka::search

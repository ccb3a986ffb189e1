#pragma once

#include "lab/lessons/take.hpp"

/// Each stages its topic on a take at power-on, and says only what it has seen happen.
namespace waka::lab::lessons {

using Stager = void(Take&);

// steering_lessons.cpp
Stager choice, no_turn_zones;

// target_lessons.cpp
Stager targets, overflow, head_fake, clyde;

// mode_lessons.cpp
Stager phases, fright, elroy;

// loop_lessons.cpp
Stager scatter_loops, safe_spot;

// collision_lessons.cpp
Stager pass_through, blue_check;

// game_lessons.cpp
Stager same_moves, kill_screen;

}  // namespace waka::lab::lessons

#pragma once

#include "base/types.hpp"

/// The test ROM for real boards, from probe/. docs/probe.md describes it.
namespace waka::builtin {

/// The contents of socket 6E.
ByteView probe_program();
ByteView probe_source();

}  // namespace waka::builtin

#pragma once

// The CPU's clock and PC stay in host registers only if everything that touches them is inlined into the
// run loop. Unoptimised and sanitized builds gain nothing from that, and would take minutes to compile.
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(WAKA_FUZZING)
#define WAKA_INLINE [[gnu::always_inline]] inline
#define WAKA_RUN_LOOP [[gnu::noinline, gnu::flatten]]
#else
#define WAKA_RUN_LOOP
#define WAKA_INLINE inline
#endif

#pragma once

// The CPU's clock and PC stay in host registers only if everything that touches them is inlined into the
// run loop. Unoptimised and sanitized builds gain nothing from that, and would take minutes to compile.
//
// WAKA_INLINE puts a function into its callers. WAKA_FLATTEN puts everything that a function calls into it,
// and keeps it out of its own callers.
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(WAKA_FUZZING)
#define WAKA_OPTIMISED 1
#define WAKA_INLINE [[gnu::always_inline]] inline
#define WAKA_FLATTEN [[gnu::noinline, gnu::flatten]]
#else
#define WAKA_OPTIMISED 0
#define WAKA_INLINE inline
#define WAKA_FLATTEN
#endif

// WAKA_APART keeps a function out of its callers, with the arguments that it is written with.
#if __has_cpp_attribute(gnu::noipa)
#define WAKA_APART [[gnu::noipa]]
#else
#define WAKA_APART [[gnu::noinline]]
#endif

// WAKA_TAIL_CALL before `return f(...)` makes that call a jump, at any level of optimisation. A compiler
// without it does the same only when it optimises.
#if __has_cpp_attribute(clang::musttail) && (!defined(__wasm__) || defined(__wasm_tail_call__))
#define WAKA_TAIL_CALL [[clang::musttail]]
#else
#define WAKA_TAIL_CALL
#endif

#pragma once

// One copy of the function per instruction set; the loader picks the best that the processor has.
// That choice comes before ThreadSanitizer has started, and would crash it. Clang 22 omits what only such copies call.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define ODDSCOPE_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define ODDSCOPE_VECTORISED
#endif

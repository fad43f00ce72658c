#pragma once

/// Compiles a function a second time with AVX2, for the processors that have it. There is no fused
/// multiply-add in that, so both versions give the same numbers.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORIZED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define VECTORIZED
#endif

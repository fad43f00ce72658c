#pragma once

namespace tf::learning {

#ifdef __x86_64__

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void runWithAvx2(const Work &work)
{
    work();
}

template <class Work>
[[gnu::flatten]] void runWithoutAvx2(const Work &work)
{
    work();
}

/// Compiles the work a second time with AVX2, for the processors that have it. There is no fused
/// multiply-add in that, so both versions give the same numbers.
template <class Work>
void vectorized(const Work &work)
{
    if (__builtin_cpu_supports("avx2"))
        runWithAvx2(work);
    else
        runWithoutAvx2(work);
}

#else

template <class Work>
void vectorized(const Work &work)
{
    work();
}

#endif

} // namespace tf::learning

#pragma once

#include <functional>

namespace tf {

/// Calls work(0) to work(count - 1) on this many threads, and waits for them all.
/// A call that returns false ends its thread's share.
void forEachInParallel(int count, int jobs, const std::function<bool(int)> &work);

} // namespace tf

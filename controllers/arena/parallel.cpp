#include "controllers/arena/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <latch>
#include <memory>
#include <vector>

namespace tf {

void forEachInParallel(int count, int jobs, const std::function<bool(int)> &work)
{
    std::atomic<int> next = 0;
    // The threads are joined too, but ThreadSanitizer cannot see into Qt.
    std::latch finished(std::max(0, std::min(jobs, count)));
    std::vector<std::unique_ptr<QThread>> threads;
    for (int job = 0; job < std::min(jobs, count); ++job) {
        threads.emplace_back(QThread::create([&] {
            int index = next++;
            while (index < count && work(index))
                index = next++;
            finished.count_down();
        }));
        threads.back()->start();
    }
    finished.wait();
    for (const auto &thread : threads)
        thread->wait();
}

} // namespace tf

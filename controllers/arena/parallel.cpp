#include "controllers/arena/parallel.h"

#include <QThread>

#include <atomic>
#include <memory>
#include <vector>

namespace tf {

void forEachInParallel(int count, int jobs, const std::function<bool(int)> &work)
{
    std::atomic<int> next = 0;
    std::vector<std::unique_ptr<QThread>> threads;
    for (int job = 0; job < std::min(jobs, count); ++job) {
        threads.emplace_back(QThread::create([&] {
            int index = next++;
            while (index < count && work(index))
                index = next++;
        }));
        threads.back()->start();
    }
    for (const auto &thread : threads)
        thread->wait();
}

} // namespace tf

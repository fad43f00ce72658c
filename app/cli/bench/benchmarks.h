#pragma once

#include <QElapsedTimer>
#include <QString>

namespace tf {

struct BenchOptions
{
    bool isFull = false; ///< Large samples, which take minutes.
    int jobs = 1;
};

void benchLongGames(const BenchOptions &options);
void benchEvoPawness(const BenchOptions &options);
void benchBattleship(const BenchOptions &options);
void benchEventLoop(const BenchOptions &options);
void benchReview(const BenchOptions &options);
void benchNetwork(const BenchOptions &options);
void benchClub(const BenchOptions &options);
void benchBalance(const BenchOptions &options);
void benchStarts(const BenchOptions &options);
void benchLevels(const BenchOptions &options);
void benchLibrary(const BenchOptions &options);

template <class Work>
double millisecondsOf(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

} // namespace tf

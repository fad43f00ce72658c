#pragma once

#include <QElapsedTimer>
#include <QString>

#include <chrono>
#include <optional>

namespace tf {

struct BenchOptions
{
    bool isFull = false; ///< Large samples, which take minutes.
    int jobs = 1;
    QString game;             ///< If it is given, those that cover every game leave the others out.
    std::optional<int> games; ///< For each figure, in place of the usual sample.

    bool covers(const QString &id) const { return game.isEmpty() || game == id; }
    int gamesOr(int few, int many) const { return games.value_or(isFull ? many : few); }
};

void benchLongGames(const BenchOptions &options);
void benchEvoPawness(const BenchOptions &options);
void benchBattleship(const BenchOptions &options);
void benchBattleshipRivals(const BenchOptions &options);
void benchBattleshipStyles(const BenchOptions &options);
void benchEventLoop(const BenchOptions &options);
void benchReview(const BenchOptions &options);
/// The part of that which asks whether a review can be trusted.
void benchJudgement(const BenchOptions &options);
/// The part which asks whether Betelgeuse's hints explain themselves.
void benchPlans(const BenchOptions &options);
void benchNetwork(const BenchOptions &options);
void benchClub(const BenchOptions &options);
void benchBalance(const BenchOptions &options);
void benchStarts(const BenchOptions &options);
void benchLevels(const BenchOptions &options);
void benchStyles(const BenchOptions &options);
void benchOpenings(const BenchOptions &options);
void benchRush(const BenchOptions &options);
void benchSkies(const BenchOptions &options);
void benchLibrary(const BenchOptions &options);

/// The nodes that a game's coach gets through in so much time. Figures that go by them are the same
/// on any machine, however busy.
inline qint64 coachNodesIn(std::chrono::milliseconds time, const QString &game)
{
    return time.count() * (game == "evopawness" ? 600 : 4000);
}

template <class Work>
double millisecondsOf(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

} // namespace tf

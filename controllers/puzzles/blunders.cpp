#include "controllers/puzzles/blunders.h"

#include "controllers/coach/review_json.h"
#include "controllers/profile/library.h"
#include "model/match/match.h"
#include "model/storage/save_file.h"

#include <array>

namespace tf {

namespace {

std::optional<Puzzle> puzzleOfBlunder(const Match &match, const QByteArray &key,
                                      const ReviewedAction &fault)
{
    if (fault.step < 0 || fault.step >= match.length()
        || match.entries()[fault.step].played.action != fault.action)
        return std::nullopt;
    const QString &better = fault.judgement->best.action;
    const auto view = match.viewAt(fault.step, Viewer::atSeat(fault.seat));
    constexpr int keyBytes = 4;
    Puzzle puzzle{
        .id = QString("blunder-%1-%2").arg(QString(key.left(keyBytes).toHex())).arg(fault.step),
        .game = &match.game(),
        .rules = match.setup().rules,
        .start = {{"toMove", fault.seat}, {"view", view->toJson()}},
        .goal = "improve",
        .in = 1,
        .solution = {better},
        .idea = fault.judgement->reason.idea,
        .blunder = fault.action};
    return better != fault.action && puzzle.prove() ? std::optional(puzzle) : std::nullopt;
}

/// The worst few, since a game that has gone wrong is often full of them.
QList<Puzzle> blundersOfGame(ProfileStore &store, const Catalog &catalog, const QByteArray &key,
                             const QByteArray &review)
{
    constexpr qsizetype mostOfOneGame = 3;
    const auto save = library::saveOf(store, key);
    if (!save)
        return {};
    const auto match = decodeMatch(*save, catalog);
    if (!match || match->setup().humans().size() != 1 || !match->game().puzzler
        || match->game().hasLongTurns)
        return {};
    QList<ReviewedAction> faults = decodeReview(review, match->seatCount());
    faults.removeIf([seat = match->setup().humans().first()](const ReviewedAction &action) {
        return action.seat != seat || !action.judgement
               || action.judgement->grade != Grade::Blunder;
    });
    std::ranges::stable_sort(faults, std::greater(), [](const ReviewedAction &fault) {
        return fault.judgement ? fault.judgement->loss : 0;
    });
    QList<Puzzle> puzzles;
    for (const ReviewedAction &fault : faults.mid(0, mostOfOneGame)) {
        if (const auto puzzle = puzzleOfBlunder(*match, key, fault))
            puzzles << *puzzle;
    }
    return puzzles;
}

} // namespace

QList<Puzzle> recentBlunders(ProfileStore &store, const Catalog &catalog)
{
    constexpr int mostListed = 1000;
    constexpr int mostReviewed = 100;
    QList<Puzzle> puzzles;
    int reviewed = 0;
    for (const LibraryGame &listed : library::list(store, {}, 0, mostListed)) {
        const QByteArray review = listed.utility ? library::reviewOf(store, listed.key) : "";
        if (review.isEmpty())
            continue;
        puzzles << blundersOfGame(store, catalog, listed.key, review);
        if (++reviewed == mostReviewed)
            break;
    }
    return puzzles;
}

std::optional<QDate> dueDateOf(const Puzzle &blunder, const QList<PuzzleTry> &tries, QDate today)
{
    // By how often in a row it has been solved at the first try.
    constexpr std::array daysOfRest{1, 3, 7, 21, 60};
    std::size_t solved = 0;
    QDate due = today;
    for (const PuzzleTry &attempt : tries) {
        if (attempt.id != blunder.id)
            continue;
        solved = attempt.result == PuzzleTry::Result::Solved ? solved + 1 : 0;
        if (solved == daysOfRest.size())
            return std::nullopt;
        due = attempt.time.toLocalTime().date().addDays(daysOfRest.at(solved));
    }
    return due;
}

} // namespace tf

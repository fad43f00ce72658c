#include "views/puzzles/puzzle_record.h"

#include "controllers/puzzles/puzzle_rush.h"
#include "model/base/text.h"

namespace tf {

QString dailyStreakText(const PuzzleBook &book)
{
    const int days = book.dailyStreak();
    return days > 0 ? Tr::tr("%n day(s) in a row", nullptr, days) : Tr::tr("A new one every day");
}

QString dailyRecordText(const PuzzleBook &book)
{
    return Tr::tr("Puzzle of the day: %1 in a row, and at best %2.")
        .arg(Tr::tr("%n day(s)", nullptr, book.dailyStreak()))
        .arg(book.longestDailyStreak());
}

QString puzzleRecordText(const PuzzleBook &book, const Game &game)
{
    const QList<PuzzleTry> tries = book.profile().puzzleTries();
    const PuzzleRating rating = puzzleRating(tries, game.id);
    QSet<QString> solved;
    for (const PuzzleTry &attempt : tries) {
        if (attempt.game == game.id && attempt.rating > 0
            && attempt.result != PuzzleTry::Result::Failed)
            solved << attempt.id;
    }
    const QString rated = rating.puzzles == 0 ? Tr::tr("No rated puzzles yet.")
                                              : Tr::tr("Puzzle rating %1, with %2 of %3 solved.")
                                                    .arg(rating.rating)
                                                    .arg(solved.size())
                                                    .arg(rating.puzzles);
    QStringList parts;
    for (const auto kind : {PuzzleRush::Kind::Streak, PuzzleRush::Kind::Storm}) {
        if (const int best = PuzzleRush::bestScore(book.profile(), kind, game); best > 0)
            parts << Tr::tr("Best %1: %2.").arg(PuzzleRush::nameOf(kind)).arg(best);
    }
    return (rated + u'\n' + parts.join(u' ')).trimmed();
}

} // namespace tf

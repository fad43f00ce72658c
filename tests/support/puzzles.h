#pragma once

#include "model/games/catalog.h"
#include "model/storage/puzzle_file.h"
#include "tests/support/matches.h"

#include <QCryptographicHash>

namespace tf::test {

inline QList<Puzzle> puzzlesOf(const QString &game)
{
    return shippedPuzzles(**builtInGames().find(game));
}

inline std::shared_ptr<const SeatView> firstView(const Puzzle &puzzle)
{
    return Start::read(*puzzle.game, puzzle.rules, puzzle.start)
        ->deal(0)
        ->view(Viewer::atSeat(puzzle.seat()));
}

inline QList<Puzzle> sampleOf(QList<Puzzle> puzzles, qsizetype count, Seed seed)
{
    Random(seed).shuffle(puzzles);
    return puzzles.mid(0, count);
}

inline QString sha1Of(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace tf::test

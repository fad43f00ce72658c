#pragma once

#include "controllers/puzzles/puzzle_run.h"

#include <QFrame>

class QPushButton;

namespace tf {

/// The start page's way to the puzzles: today's, the next of each game, or any.
class PuzzleCard : public QFrame
{
    Q_OBJECT

public:
    PuzzleCard(const Catalog &catalog, PuzzleRun &run);

private:
    void showRatings();

    PuzzleRun &m_run;
    QList<std::pair<const Game *, QPushButton *>> m_games;
};

} // namespace tf

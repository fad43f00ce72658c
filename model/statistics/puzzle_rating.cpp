#include "model/statistics/puzzle_rating.h"

#include "model/statistics/score_estimate.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace tf {

PuzzleRating puzzleRating(const QList<PuzzleTry> &tries, const QString &game)
{
    double rating = 800;
    QSet<QString> tried;
    for (const PuzzleTry &attempt : tries) {
        if (attempt.game != game || attempt.rating == 0 || tried.contains(attempt.id))
            continue;
        // The first few tries move it far, to find the right level soon.
        const double weight = std::max(40.0, 600.0 / double(3 + tried.size()));
        const double expected = scoreOf(rating - attempt.rating);
        rating += weight * ((attempt.result == PuzzleTry::Result::Solved ? 1 : 0) - expected);
        tried << attempt.id;
    }
    return {int(std::lround(rating)), int(tried.size())};
}

} // namespace tf

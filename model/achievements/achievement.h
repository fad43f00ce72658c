#pragma once

#include "model/core/position.h"
#include "model/statistics/career.h"
#include "model/statistics/puzzle_rating.h"

namespace tf {

/// A rated game that the user has finished, with nothing in it secret any more.
struct Playthrough
{
    int seat = 0; ///< The user's.
    Level rival = Level::Novice;
    bool isWon = false;
    std::shared_ptr<const SeatView> first;
    std::shared_ptr<const SeatView> last;
    QList<std::shared_ptr<const Events>> events; ///< Of each action, whoever played it.

    bool beats(Level level) const { return isWon && rival >= level; }
};

/// What a profile holds that an achievement may count.
struct Attainments
{
    QList<Career> careers; ///< One for each game.
    QList<PuzzleTry> puzzleTries;
    QStringList milestones;

    /// The rest of each milestone's name that begins with this, split at its slashes.
    QList<QStringList> under(const QString &prefix) const;
};

/// Something to try that teaches an idea. It is either done in one game, or counted up to a goal.
struct Achievement
{
    enum class Rank { Bronze, Silver, Gold };

    QString id; ///< Names its milestone and its badge's emblem, and never changes.
    Rank rank = Rank::Bronze;
    QString name;
    QString task;   ///< How to get it.
    QString lesson; ///< Why that is worth doing.
    bool (*isDoneIn)(const Playthrough &) = nullptr;
    int (*count)(const Attainments &) = nullptr;
    int goal = 1;

    QString milestone() const { return "achievement/" + id; }
};

/// The achievements of one game or, with no id, those that belong to none.
struct AchievementSet
{
    QString gameId;
    QList<Achievement> achievements;
};

/// For tutorials, puzzles, and play across the games.
AchievementSet generalAchievements();

} // namespace tf

#pragma once

#include "model/core/game.h"
#include "model/statistics/career.h"
#include "model/statistics/puzzle_rating.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace tf {

class ProfileStore;

/// How far the user has come: as much of the profile as the window keeps at hand.
struct UserProgress
{
    QHash<QString, Career> careers; ///< By game.
    QList<PuzzleTry> puzzleTries;   ///< Oldest first.
    QMap<QString, QDateTime> milestones;
};

namespace progress {

UserProgress read(ProfileStore &store, const Catalog &catalog);

/// One whose key is there already adds nothing.
void addPuzzleTry(ProfileStore &store, const QByteArray &key, const PuzzleTry &attempt);

/// A milestone is a thing that is done once, known by a name such as "tutorial/evopawness/1".
void addMilestone(ProfileStore &store, const QString &name, const QDateTime &time);
QString tutorialMilestone(const QString &game, int number);

} // namespace progress

} // namespace tf

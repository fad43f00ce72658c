#include "controllers/profile/progress.h"

#include "controllers/profile/profile_store.h"
#include "controllers/profile/records.h"

namespace tf {

UserProgress progress::read(ProfileStore &store, const Catalog &catalog)
{
    UserProgress found;
    for (const Game &game : catalog.games)
        found.careers[game.id] = records::career(store, game);
    store.select(tables::puzzleTries(), "ORDER BY sortTime, id", {}, [&](const ProfileRow &row) {
        found.puzzleTries << PuzzleTry{
            row["game"].toString(), row["puzzle"].toString(), row["rating"].toInt(),
            PuzzleTry::Result(row["result"].toInt()),
            QDateTime::fromSecsSinceEpoch(row["time"].toLongLong()).toUTC()};
    });
    store.select(tables::milestones(), {}, {}, [&](const ProfileRow &row) {
        found.milestones[row.key().toString()] =
            QDateTime::fromSecsSinceEpoch(row["time"].toLongLong()).toUTC();
    });
    return found;
}

void progress::addPuzzleTry(ProfileStore &store, const QByteArray &key, const PuzzleTry &attempt)
{
    const qint64 time = storedTime(attempt.time);
    store.add({tables::puzzleTries(),
               {{"key", key},
                {"time", time},
                {"sortTime", store.nextSortTime(tables::puzzleTries(), attempt.game, time)},
                {"game", attempt.game},
                {"puzzle", attempt.id},
                {"rating", attempt.rating},
                {"result", int(attempt.result)}}});
}

void progress::addMilestone(ProfileStore &store, const QString &name, const QDateTime &time)
{
    store.add({tables::milestones(), {{"key", name}, {"time", storedTime(time)}}});
}

QString progress::tutorialMilestone(const QString &game, int number)
{
    return QString("tutorial/%1/%2").arg(game, QString::number(number + 1));
}

} // namespace tf

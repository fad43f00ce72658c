#pragma once

#include "controllers/server/base/club_time.h"
#include "controllers/server/base/hall.h"
#include "controllers/server/store/club_file.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace tf::club {

/// Sees that nobody is told of anything before it is on disk. All that happens in one pass of the
/// event loop is committed with one sync, and only then sent. If that fails, none of it has
/// happened, and the club stands still until it can write again.
class Batch : public QObject
{
    Q_OBJECT

public:
    Batch(ClubFile &file, Hall &hall, ClubTime &time);

    /// The request is refused if the batch fails.
    void include(Connection &connection, const QJsonObject &asked);
    /// The line is logged unless the batch fails.
    void log(const QString &text);
    /// Has the time stored, even if nothing else is.
    void keepTime();
    void commit();

    /// Why nothing can be stored; empty while it can.
    const QString &problem() const { return m_problem; }
    bool isStalled() const { return !m_problem.isEmpty(); }
    /// Sees whether the problem has passed.
    void probe();

signals:
    /// Whatever a receiver writes is part of the batch.
    void aboutToCommit();
    /// The file is as it was before the batch. All that is kept in memory must be read again.
    void rolledBack();
    void recovered();
    void logged(const QString &text);
    void warned(const QString &text);

private:
    void schedule();
    void rollBack(const Error &error);

    ClubFile &m_file;
    Hall &m_hall;
    ClubTime &m_time;
    QList<std::pair<QPointer<Connection>, QJsonObject>> m_requests;
    QStringList m_log;
    QString m_problem;
    quint8 m_probes = 0;
    QTimer m_commit;
    QDeadlineTimer m_rest{0};
};

} // namespace tf::club

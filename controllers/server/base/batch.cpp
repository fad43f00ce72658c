#include "controllers/server/base/batch.h"

using namespace std::chrono_literals;

namespace tf::club {

Batch::Batch(ClubFile &file, Hall &hall, ClubTime &time) : m_file(file), m_hall(hall), m_time(time)
{
    m_commit.setSingleShot(true);
    m_commit.setTimerType(Qt::PreciseTimer);
    connect(&m_commit, &QTimer::timeout, this, &Batch::commit);
    connect(&file, &ClubFile::beganWriting, this, &Batch::schedule);
    connect(&hall, &Hall::posted, this, &Batch::schedule);
}

void Batch::include(Connection &connection, const QJsonObject &asked)
{
    m_requests.emplaceBack(&connection, asked);
    schedule();
}

void Batch::log(const QString &text)
{
    m_log << text;
    schedule();
}

void Batch::keepTime()
{
    m_file.setSetting("time", qint64(m_time.now().time_since_epoch().count()));
}

void Batch::schedule()
{
    if (!m_commit.isActive())
        m_commit.start(
            std::chrono::floor<std::chrono::milliseconds>(m_rest.remainingTimeAsDuration()));
}

void Batch::commit()
{
    emit aboutToCommit();
    if (m_file.isWriting())
        keepTime();
    m_commit.stop();

    const auto start = std::chrono::steady_clock::now();
    const Status committed = m_file.commit();
    // On a slow disk the batches grow, so that the club does not spend all its time waiting for it.
    m_rest = QDeadlineTimer(
        std::min<std::chrono::nanoseconds>(std::chrono::steady_clock::now() - start, 10ms),
        Qt::PreciseTimer);
    if (!committed)
        return rollBack(committed.error());

    m_requests.clear();
    m_hall.flush();
    for (const QString &text : std::exchange(m_log, {}))
        emit logged(text);
}

void Batch::rollBack(const Error &error)
{
    const bool wasStalled = isStalled();
    m_problem =
        error
            .at(tr(
                "the club cannot write to its disk, which may be full, so its clocks are stopped"))
            .message;
    m_time.setRunning(false);
    m_log.clear();
    m_hall.discard(m_problem);
    for (const auto &[connection, asked] : std::exchange(m_requests, {})) {
        if (!connection || m_hall.find(connection->member.id) != connection)
            continue;
        if (asked["op"] == Ping::op)
            connection->tell(Pong{});
        else
            connection->refuse(asked, {.reason = m_problem, .isPassing = true});
    }
    m_hall.flush();
    emit rolledBack();
    if (!wasStalled)
        emit warned(m_problem);
}

void Batch::probe()
{
    // A write that only just fits would have the club start and stop at each action.
    constexpr int elbowRoom = 256 << 10;
    commit();
    m_file.setSetting("probe", QByteArray(elbowRoom, char(++m_probes)));
    if (!m_file.commit())
        return;
    m_file.write("DELETE FROM settings WHERE key = 'probe'");
    m_problem.clear();
    m_time.setRunning(true);
    emit recovered();
    emit warned(tr("the club can store again, and its clocks are running"));
}

} // namespace tf::club

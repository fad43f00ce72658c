#include "controllers/analysis/best_lines.h"

namespace tf {

BestLines::BestLines(const Client &client) : m_client(client)
{
    connect(&client, &Client::frameChanged, this, &BestLines::search);
    search();
}

void BestLines::search()
{
    m_thread.cancel();
    const Coach &coach = *m_client.setup().game->coach;
    take({}, m_client.frame().toMove && coach.findsLines());
    if (!m_isSearching)
        return;
    m_thread.start([this, &coach, view = m_client.frame().view](const AiThread::Job &job) {
        // It ends by itself, so that a board left open does not keep a core busy.
        coach.findLines(
            *view, count, {.time = std::chrono::seconds(30), .stop = job.stopToken()},
            [&](const QList<Line> &found) { job.report([this, found] { take(found, true); }); });
        job.report([this] { take(QList(lines.rows()), false); });
    });
}

void BestLines::take(const QList<Line> &found, bool isSearching)
{
    m_isSearching = isSearching;
    lines.setRows(found);
    marks.setRows(found.isEmpty() ? QList<Mark>()
                                  : m_client.setup().game->coach->marksOf(
                                        *m_client.frame().view, found.first().actions.first()));
    emit changed();
}

} // namespace tf

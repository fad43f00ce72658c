#include "controllers/library/record_keeper.h"

#include "controllers/library/records.h"

namespace tf {

RecordKeeper::RecordKeeper(LocalGame &game, QObject *parent) : QObject(parent), m_game(game)
{
    const Host *host = &game.host();
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(host, change, this, [this] { m_isSettled = isSettled(); });
    connect(host, &Host::started, this, [this] { m_isRecorded = {}; });
    connect(host, &Host::played, this, &RecordKeeper::recordIfSettled);
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &RecordKeeper::writeUnrecorded);
}

void RecordKeeper::recordIfSettled()
{
    const Match &match = *m_game.host().match();
    const bool wasSettled = std::exchange(m_isSettled, isSettled());
    if (!m_isSettled || wasSettled || m_game.objective() || match.setup().start
        || std::exchange(m_isRecorded.at(match.isAssisted() ? 1 : 0), true))
        return;
    const auto outcome = match.outcome();
    const int utility = outcome ? outcome->utility(match.setup().humans().first()) : -1;
    m_unrecorded << Result{match.setup(), utility, match.lastEntry()->turn, match.isAssisted()};
    writeUnrecorded();
}

void RecordKeeper::writeUnrecorded()
{
    QString problem;
    while (!m_unrecorded.isEmpty() && problem.isEmpty()) {
        const auto &[setup, utility, turns, isAssisted] = m_unrecorded.first();
        if (const Status added = records::add(setup, utility, turns, isAssisted))
            m_unrecorded.removeFirst();
        else
            problem = added.error().at(tr("your result is not recorded yet")).message;
    }
    if (!problem.isEmpty())
        m_retry.start(std::chrono::seconds(2));
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

bool RecordKeeper::isSettled() const
{
    const Match &match = *m_game.host().match();
    return match.setup().opponent() && (match.outcome() || match.humansInPlay().isEmpty());
}

} // namespace tf

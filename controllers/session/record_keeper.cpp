#include "controllers/session/record_keeper.h"

#include "controllers/library/careers.h"
#include "controllers/library/records.h"
#include "controllers/library/shelf.h"

namespace tf {

RecordKeeper::RecordKeeper(Table &game, QObject *parent) : QObject(parent), m_game(game)
{
    const Host *host = &game.host();
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(host, change, this, [this] { m_isSettled = isSettled(); });
    connect(host, &Host::started, this, [this] { m_isRecorded = {}; });
    connect(host, &Host::played, this, &RecordKeeper::recordIfSettled);
    connect(host, &Host::played, this, &RecordKeeper::shelveIfOver);
    // A game over a network comes to this host only once it has ended.
    connect(host, &Host::started, this, [this, host] {
        if (host->match()->setup().hasRemoteSeats())
            shelveIfOver();
    });
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &RecordKeeper::writeUnrecorded);
}

void RecordKeeper::recordIfSettled()
{
    const Match &match = *m_game.host().match();
    const bool wasSettled = std::exchange(m_isSettled, isSettled());
    if (!m_isSettled || wasSettled || m_game.judge().objective() || match.setup().start
        || std::exchange(m_isRecorded.at(match.isAssisted() ? 1 : 0), true))
        return;
    const auto outcome = match.outcome();
    const int utility = outcome ? outcome->utility(match.setup().humans().first()) : -1;
    m_unrecorded << [setup = match.setup(), utility, turns = match.lastEntry()->turn,
                     isAssisted = match.isAssisted()] {
        const Status added = records::add(setup, utility, turns, isAssisted);
        return added ? added : added.error().at(tr("your result is not recorded yet"));
    };
    writeUnrecorded();
}

void RecordKeeper::shelveIfOver()
{
    const Match &match = *m_game.host().match();
    if (!match.outcome())
        return;
    if (const Objective *objective = m_game.judge().objective()) {
        if (objective->goal.index() == 0 && !match.lastEntry()->isResignation)
            noteTutorialDone(match.game(), std::get<0>(objective->goal).number);
        return;
    }
    m_unrecorded << [copy = std::make_shared<Match>(match.copy())] {
        const Status added = shelf::add(*copy);
        return added ? added : added.error().at(tr("this game is not in your library yet"));
    };
    writeUnrecorded();
}

void RecordKeeper::writeUnrecorded()
{
    QString problem;
    // A library that stays broken must not hold results up.
    for (const auto &write : std::exchange(m_unrecorded, {})) {
        if (const Status written = write(); !written) {
            m_unrecorded << write;
            problem = problem.isEmpty() ? written.error().message : problem;
        }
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

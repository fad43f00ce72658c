#include "controllers/session/record_keeper.h"

namespace tf {

RecordKeeper::RecordKeeper(LocalGame &game, Profile &profile, QObject *parent)
    : QObject(parent), m_game(game), m_profile(profile)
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
    m_profile.addResult(match.setup(), utility, match.lastEntry()->turn, match.isAssisted());
}

void RecordKeeper::shelveIfOver()
{
    const Match &match = *m_game.host().match();
    if (!match.outcome())
        return;
    if (const Objective *objective = m_game.objective()) {
        if (objective->tutorial() && !match.lastEntry()->isResignation)
            m_profile.noteTutorialDone(match.game(), *objective->tutorial());
        return;
    }
    m_profile.addGame(match);
}

bool RecordKeeper::isSettled() const
{
    const Match &match = *m_game.host().match();
    return match.setup().opponent() && (match.outcome() || match.humansInPlay().isEmpty());
}

} // namespace tf

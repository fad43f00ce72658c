#include "controllers/session/autosave.h"

namespace tf {

namespace {

constexpr std::chrono::seconds watchPeriod(1);
constexpr std::chrono::milliseconds shortestRest(250);

} // namespace

Autosave::Autosave(LocalGame &game, std::function<Origin()> origin)
    : m_game(game), m_origin(std::move(origin))
{
    for (const auto change :
         {&Host::started, &Host::played, &Host::sought, &Host::reseated, &Host::assisted})
        connect(&game.host(), change, this, &Autosave::writeIfDue);
    // The file may be deleted, or the disk get room again, while nobody plays.
    connect(&m_watch, &QTimer::timeout, this, &Autosave::writeIfDue);
}

void Autosave::release(bool isWanted)
{
    if (m_journal && (!isWanted || !isNeeded())) {
        [[maybe_unused]] const Status removed = m_journal->remove();
    }
    m_journal.reset();
    m_watch.stop();
    m_nextAttempt = {};
    setProblem({});
}

void Autosave::write()
{
    const Match *match = m_game.host().match();
    if (!match || (!m_journal && !isNeeded()))
        return;
    // Another window may have taken it over while it could not be locked.
    if (!m_journal || (!m_journal->isIntact() && m_journal->isOpenElsewhere()))
        m_journal = std::make_unique<Journal>(Journal::newPath(match->game()));

    const auto start = std::chrono::steady_clock::now();
    const Status kept = m_journal->follow(*match, m_origin());
    // After a failure each attempt writes the whole game, so a long one is tried less often.
    const auto rest = 10 * (std::chrono::steady_clock::now() - start);
    m_nextAttempt = kept || rest < shortestRest ? QDeadlineTimer() : QDeadlineTimer(rest);
    if (!m_watch.isActive())
        m_watch.start(watchPeriod);
    setProblem(kept || !isNeeded()
                   ? QString()
                   : kept.error().at(tr("this game is not being autosaved")).message);
}

void Autosave::writeIfDue()
{
    if (m_nextAttempt.hasExpired())
        write();
}

void Autosave::setProblem(const QString &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

bool Autosave::isNeeded() const
{
    const Match *match = m_game.host().match();
    return match && !m_game.objective() && (match->length() > 0 || match->setup().start)
           && match->toMove();
}

} // namespace tf

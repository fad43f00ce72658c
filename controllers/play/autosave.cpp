#include "controllers/play/autosave.h"

namespace tf {

Autosave::Autosave(LocalGame &game, std::function<Origin()> origin)
    : m_game(game), m_origin(std::move(origin))
{
    for (const auto change :
         {&Host::started, &Host::played, &Host::sought, &Host::reseated, &Host::assisted}) {
        connect(&game.host(), change, this, [this] {
            if (m_nextAttempt.hasExpired())
                write();
        });
    }
}

void Autosave::release(bool isWanted)
{
    if (m_journal && (!isWanted || !isNeeded())) {
        [[maybe_unused]] const Status removed = m_journal->remove();
    }
    m_journal.reset();
    m_isFailing = false;
    m_nextAttempt = {};
}

void Autosave::write()
{
    const Match *match = m_game.host().match();
    if (!match || (!m_journal && !isNeeded()))
        return;
    if (!m_journal)
        m_journal = std::make_unique<Journal>(Journal::newPath(match->game()));
    const Status kept = m_journal->follow(*match, m_origin());
    // An attempt after a failure writes the whole game, so it is not made for every action.
    m_nextAttempt = kept ? QDeadlineTimer() : QDeadlineTimer(std::chrono::seconds(5));
    if (!std::exchange(m_isFailing, !kept) && !kept)
        emit failed(kept.error().at(tr("this game is not being autosaved")).message);
}

bool Autosave::isNeeded() const
{
    const Match *match = m_game.host().match();
    return match && !m_game.isTutorial() && match->length() > 0 && match->toMove();
}

} // namespace tf

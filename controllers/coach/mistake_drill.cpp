#include "controllers/coach/mistake_drill.h"

#include "controllers/coach/advisor.h"
#include "controllers/coach/review.h"
#include "controllers/screen/screen.h"
#include "model/base/text.h"

#include <algorithm>

namespace tf {
namespace {

/// It says what a try allows, but not what it misses, which would give the answer away.
QString refusalOf(const ReviewedAction &attempt, const Coach &coach)
{
    const Reason &reason = attempt.judgement->reason;
    QString why = reason.text;
    if (reason.marks.isEmpty() || reason.marks.first().kind != Mark::Kind::Danger) {
        const QList<Idea> ideas = coach.ideas();
        const auto idea = std::ranges::find(ideas, reason.idea, &Idea::id);
        why = idea == ideas.end() ? MistakeDrill::tr("There is better.") : idea->lesson;
    }
    return attempt.isOfWholeTurn
               ? MistakeDrill::tr("Not yet. %1 Change your orders, and end the turn again.")
                     .arg(why)
               : MistakeDrill::tr("No, not “%1”. %2 Try another.").arg(attempt.name, why);
}

QString praiseOf(const ReviewedAction &attempt)
{
    const Judgement &judgement = *attempt.judgement;
    if (attempt.isOfWholeTurn)
        return judgement.grade == Grade::Best
                   ? MistakeDrill::tr("Yes, that is the coach's plan: %1.")
                         .arg(judgement.best.reason)
                   : MistakeDrill::tr("Yes, that is a good turn.");
    return judgement.best.action == attempt.action
               ? MistakeDrill::tr("Yes, “%1”: %2.").arg(attempt.name, judgement.best.reason)
               : MistakeDrill::tr("Yes, “%1” is good.").arg(attempt.name);
}

bool repeats(const ReviewedAction &attempt, const ReviewedAction &fault)
{
    if (fault.isOfWholeTurn)
        return std::ranges::is_permutation(attempt.action.split(u';'), fault.judgement->punishment);
    return attempt.action == fault.action && attempt.action != fault.judgement->best.action;
}

} // namespace

MistakeDrill::MistakeDrill(Screen &screen, const ReviewRun &review, Advisor &advisor)
    : m_screen(screen), m_review(review), m_advisor(advisor)
{
    connect(&screen, &Screen::tried, this, &MistakeDrill::judge);
    connect(&review, &ReviewRun::changed, this, [this] {
        if (!m_review.isOpen() && m_state != State::Off)
            stop();
    });
}

void MistakeDrill::start()
{
    m_faults = m_review.faults();
    m_found = 0;
    ask(0);
}

void MistakeDrill::reveal()
{
    setState(State::Shown);
    m_advisor.showHint(m_faults[m_current].comparison(), m_faults[m_current].step);
}

void MistakeDrill::stop()
{
    setState(State::Off);
}

QString MistakeDrill::text() const
{
    if (m_state == State::Off)
        return {};
    if (m_state == State::Done)
        return tr("That was the last. You found a better action for %1 of %2.")
            .arg(m_found)
            .arg(m_faults.size());
    const ReviewedAction &fault = m_faults[m_current];
    const Game &game = m_screen.table().match()->game();
    const QString count = QString("%1/%2. ").arg(m_current + 1).arg(m_faults.size());
    switch (m_state) {
    case State::Judging:
        return count + tr("The coach is thinking…");
    case State::Wrong:
        return count
               + (repeats(m_try, fault) ? tr("That is what you played. Try another.")
                                        : refusalOf(m_try, *game.coach));
    case State::Right:
        return count + praiseOf(m_try);
    case State::Shown:
        return count + fault.advice();
    default:
        return count
               + (game.hasLongTurns
                      ? tr("On turn %1 you chose to %2. Give better orders, and end the turn.")
                      : tr("On turn %1 you chose “%2”. Find something better."))
                     .arg(QString::number(fault.turn), fault.name);
    }
}

void MistakeDrill::ask(int fault)
{
    m_current = fault;
    if (fault < m_faults.size())
        m_screen.handle(request::LookAt{m_faults[fault].step});
    setState(fault < m_faults.size() ? State::Asking : State::Done);
}

void MistakeDrill::judge(const QString &action)
{
    const ReviewedAction &fault = m_faults[m_current];
    const Game &game = m_screen.table().match()->game();
    const Coach &coach = *game.coach;
    m_try = {.action = action, .name = coach.nameOf(action), .isOfWholeTurn = game.hasLongTurns};
    setState(repeats(m_try, fault) ? State::Wrong : State::Judging);
    if (m_state == State::Wrong)
        return;
    m_thread.start(
        [this, &coach, action, fault, view = m_screen.triersView()](const AiThread::Job &job) {
            Thinking limits = limitsOfTry();
            limits.stop = job.stopToken();
            job.report([this, judgement = judgeTry(coach, *view, fault, action, limits)] {
                m_try.judgement = judgement;
                m_found += m_try.isFault() ? 0 : 1;
                setState(m_try.isFault() ? State::Wrong : State::Right);
            });
        });
}

void MistakeDrill::setState(State state)
{
    m_thread.cancel();
    // The overlay would give the answers away.
    if (m_state == State::Off && state != State::Off) {
        m_hidOverlay = m_advisor.showsOverlay();
        m_advisor.setOverlay(false);
    } else if (state == State::Off && std::exchange(m_hidOverlay, false) && m_review.isOpen()) {
        m_advisor.setOverlay(true);
    }
    m_state = state;
    const bool invites = state == State::Asking || state == State::Judging || state == State::Wrong;
    m_screen.setHindsight({m_screen.hindsight().seat,
                           invites ? std::optional(m_faults[m_current].step) : std::nullopt});
    emit changed();
}

} // namespace tf

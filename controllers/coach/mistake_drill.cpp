#include "controllers/coach/mistake_drill.h"

#include "controllers/coach/advisor.h"
#include "controllers/coach/review.h"
#include "controllers/screen/screen.h"
#include "model/base/text.h"

namespace tf {
namespace {

/// It says what a try allows, but not what it misses, which would give the answer away.
QString refusalOf(const ReviewedAction &attempt)
{
    const Reason &reason = attempt.judgement->reason;
    if (reason.marks.isEmpty() || reason.marks.first().kind != Mark::Kind::Danger)
        return MistakeDrill::tr("No: “%1” gives %2 away too. Try another.")
            .arg(attempt.name, percentText(attempt.judgement->loss));
    return MistakeDrill::tr("No, not “%1”. %2 Try another.").arg(attempt.name, reason.text);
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
    const QString count = QString("%1/%2. ").arg(m_current + 1).arg(m_faults.size());
    switch (m_state) {
    case State::Judging:
        return count + tr("The coach is thinking…");
    case State::Wrong:
        return count
               + (m_try.action == fault.action ? tr("That is what you played. Try another.")
                                               : refusalOf(m_try));
    case State::Right:
        return count
               + (m_try.judgement->best.action == m_try.action
                      ? tr("Yes, “%1”: %2.").arg(m_try.name, m_try.judgement->best.reason)
                      : tr("Yes, “%1” is good.").arg(m_try.name));
    case State::Shown:
        return count + fault.advice();
    default:
        return count
               + tr("On turn %1 you chose “%2”. Find something better.")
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
    const Match &match = *m_screen.table().match();
    const Coach &coach = *match.game().coach;
    m_try = {.action = action, .name = coach.nameOf(action)};
    const bool isSame = action == fault.action && action != fault.judgement->best.action;
    setState(isSame ? State::Wrong : State::Judging);
    if (m_state == State::Wrong)
        return;
    m_thread.start([this, &coach, action, fault,
                    view = match.viewAt(m_screen.shownCursor(), Viewer::atSeat(fault.seat))](
                       const AiThread::Job &job) {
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

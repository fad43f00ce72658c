#include "controllers/table/judge.h"

#include "model/match/action_text.h"
#include "model/match/attempt.h"

#include <algorithm>

namespace tf {

Judge::Judge(Host &host) : m_host(host)
{
    connect(&host, &Host::started, this, [this] {
        forgetAfter(-1);
        judge();
    });
    connect(&host, &Host::closed, this, [this] {
        forgetAfter(-1);
        m_objective.reset();
    });
    connect(&host, &Host::sought, this, [this] {
        forgetAfter(match().cursor());
        judge();
    });
    connect(&host, &Host::played, this, &Judge::judge);
    connect(&host, &Host::assisted, this, [this] {
        if (mission())
            judge();
    });
}

Status Judge::allows(const QString &action) const
{
    if (!m_objective)
        return {};
    if (hasEndedPlay())
        return Error{whyPlayHasEnded()};
    const int played = match().cursor();
    const auto legal = normalizedAction(action) == resignWord ? QString(resignWord)
                                                              : match().tryAt(played, action);
    return legal ? m_objective->allows(*legal, played) : legal.error();
}

QString Judge::whyPlayHasEnded() const
{
    if (mission())
        return tr("the mission is over");
    return m_verdict.state == Verdict::State::Solved ? tr("the puzzle is solved")
                                                     : tr("that try has failed; choose Try Again");
}

Script Judge::script() const
{
    if (!m_objective)
        return {};
    return [objective = *m_objective, played = match().cursor()](const SeatView &view) {
        return objective.reply(view, played);
    };
}

void Judge::forgetAfter(int cursor)
{
    m_thread.cancel();
    m_isJudging = false;
    m_passed = std::clamp(cursor, 0, m_passed);
    if (cursor < m_judgedAt) {
        m_verdict = {};
        m_judgedAt = 0;
    }
}

void Judge::judge()
{
    if (!m_objective || m_verdict.state != Verdict::State::Open)
        return;
    if (mission())
        judgeMission();
    else
        judgeOnThread();
}

/// At once, so that nobody can act between the verdict's cause and the verdict.
void Judge::judgeMission()
{
    const Ruling ruling =
        judgeAttempt(*mission(), match(), std::min(m_passed + 1, match().cursor()));
    deliver(ruling.verdict, ruling.cursor);
}

/// A new job replaces one that is under way, so it takes over that one's positions too.
void Judge::judgeOnThread()
{
    struct Moment
    {
        int played = 0;
        std::shared_ptr<const SeatView> view;
        std::optional<Outcome> outcome;
    };
    const Viewer solver = Viewer::atSeat(m_objective->seat);
    // What the orders of a long turn lead to shows only once the rivals have given theirs.
    const auto isDue = [this](int played) {
        return match().game().hasLongTurns
               || match().entries()[played - 1].seat == m_objective->seat;
    };
    QList<Moment> moments;
    for (int played = m_passed + 1; played <= match().cursor(); ++played) {
        if (played == match().cursor() && match().outcome())
            moments << Moment{played, match().view(solver), match().outcome()};
        else if (isDue(played))
            moments << Moment{played, match().viewAt(played, solver)};
    }
    if (moments.isEmpty() || (moments.last().played < match().cursor() && m_isJudging))
        return;

    m_isJudging = true;
    m_thread.start([this, objective = *m_objective, moments](const AiThread::Job &job) {
        for (const Moment &moment : moments) {
            const Verdict verdict = objective.judge(*moment.view, moment.played, moment.outcome);
            if (verdict.state == Verdict::State::Open && &moment != &moments.last())
                continue;
            job.report([this, verdict, played = moment.played] { deliver(verdict, played); });
            return;
        }
    });
}

void Judge::deliver(const Verdict &verdict, int cursor)
{
    m_isJudging = false;
    m_verdict = verdict;
    m_judgedAt = m_passed = cursor;
    emit judged();
}

} // namespace tf

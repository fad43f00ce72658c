#include "controllers/table/judge.h"

#include "model/match/action_text.h"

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
    connect(&host, &Host::sought, this, [this] { forgetAfter(match().cursor()); });
    connect(&host, &Host::played, this, [this] {
        if (m_objective && (match().lastEntry()->seat == m_objective->seat || !match().toMove()))
            judge();
    });
}

Status Judge::allows(const QString &action) const
{
    if (!m_objective)
        return {};
    const int played = match().cursor();
    const auto legal = normalizedAction(action) == resignWord ? QString(resignWord)
                                                              : match().tryAt(played, action);
    return legal ? m_objective->allows(*legal, played) : legal.error();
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
    if (cursor < m_judgedAt) {
        m_verdict = {};
        m_judgedAt = 0;
    }
}

void Judge::judge()
{
    if (!m_objective || m_verdict.state != Verdict::State::Open)
        return;
    const auto outcome = match().outcome();
    int played = match().cursor();
    while (!outcome && played > 0 && match().entries()[played - 1].seat != m_objective->seat)
        --played;
    if (played == 0)
        return;

    const Viewer solver = Viewer::atSeat(m_objective->seat);
    m_thread.start([this, objective = *m_objective, played, outcome,
                    view = outcome ? match().view(solver)
                                   : match().viewAt(played, solver)](const AiThread::Job &job) {
        job.report([this, played, verdict = objective.judge(*view, played, outcome)] {
            m_verdict = verdict;
            m_judgedAt = played;
            emit judged();
        });
    });
}

} // namespace tf

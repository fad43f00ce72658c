#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/table/host.h"
#include "model/core/objective.h"

namespace tf {

/// Holds a host's match to its objective, if it has one, and says how the attempt stands. No
/// position is passed over, and the first verdict holds until its action is taken back.
class Judge : public QObject
{
    Q_OBJECT

public:
    explicit Judge(Host &host);

    /// For the match that starts next.
    void setObjective(std::optional<Objective> objective) { m_objective = std::move(objective); }
    /// Null for an ordinary game.
    const Objective *objective() const { return m_objective ? &*m_objective : nullptr; }

    Status allows(const QString &action) const;
    /// How the rival plays next; empty for an ordinary game.
    Script script() const;

    const Verdict &verdict() const { return m_verdict; }
    /// The cursor that the verdict is of.
    int judgedAt() const { return m_judgedAt; }
    /// Null unless the objective is one.
    const Mission *mission() const { return m_objective ? m_objective->mission() : nullptr; }
    /// The same for a puzzle.
    const Puzzle *puzzle() const
    {
        return m_objective ? std::get_if<Puzzle>(&m_objective->goal) : nullptr;
    }
    /// Whether either has its verdict, which stops play though the game may not be over.
    bool hasEndedPlay() const
    {
        return (mission() || puzzle()) && m_verdict.state != Verdict::State::Open;
    }
    /// Whether a puzzle's rival waits to hear if there is anything to answer.
    bool isJudging() const { return m_isJudging && puzzle(); }
    QString whyPlayHasEnded() const;

signals:
    void judged();

private:
    void forgetAfter(int cursor);
    void judge();
    void judgeMission();
    void judgeOnThread();
    void deliver(const Verdict &verdict, int cursor);
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    std::optional<Objective> m_objective;
    Verdict m_verdict;
    int m_judgedAt = 0;
    int m_passed = 0; ///< Every position up to this cursor has been judged.
    bool m_isJudging = false;
    AiThread m_thread;
};

} // namespace tf

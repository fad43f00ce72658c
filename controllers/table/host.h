#pragma once

#include "controllers/agents/agent.h"
#include "model/match/match.h"

#include <QTimer>

namespace tf {

/// Holds a match and plays it: asks the agent of the seat to move, keeps its time, and checks and
/// applies the answer. The window and the arena differ only in the schedule that they give it.
class Host : public QObject
{
    Q_OBJECT

public:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    /// How the next action is to come about.
    struct Terms
    {
        Thinking limits; ///< Their time is for the whole turn.
        Allowances allowances;
        /// The least time until it is played. With none, the host needs no event loop.
        std::optional<std::chrono::milliseconds> pause;
        std::optional<QString> action; ///< Played without asking.
        Script script;
    };
    /// Consulted before each action. Play waits if it gives nothing.
    using Schedule = std::function<std::optional<Terms>()>;

    Host(AgentContext context, Schedule schedule, QObject *parent = nullptr);
    ~Host() override;

    void start(Match match);
    void close();
    /// Null while no game is open. The rest is for an open game.
    const Match *match() const { return m_match ? &*m_match : nullptr; }

    /// Plays for the seat to move, in place of any answer that was awaited.
    Status play(const QString &action);
    Status resign(int seat);
    Status timeOut(int seat);
    /// Resigns for the seat to move, whose agent has failed.
    Status forfeit(const QString &cause);
    /// Going back counts as assistance.
    void seek(int cursor);
    /// The same, with no way forward again.
    void takeBack(int cursor);
    void setPlayer(int seat, const Player &player);
    void rename(int seat, const QString &name);
    void setTimeLeft(const QList<std::chrono::milliseconds> &times) { m_match->setTimeLeft(times); }
    void markAssisted();
    /// For the agents that are asked from now on.
    void setThread(AiThread &thread) { m_context.thread = &thread; }

    /// Consults the schedule again. An agent that is thinking goes on, and its answer waits for as
    /// long as the schedule says, so that nobody can spoil its thought or make it pay twice.
    void proceed();
    /// Has the agent play the rest of its turn at once.
    void hurry();
    /// Whether the next action needs no human: it is a bot's, a program's or a forced one.
    bool isAutomatic() const;
    /// Whether such an action is on its way.
    bool isThinking() const { return m_isThinking && !m_isHeld; }

signals:
    void started();
    void played();
    void sought();
    void reseated();
    void assisted();
    void closed();

    /// Not for an answer that came within a program's start-up allowance. A receiver may call
    /// time on the seat, and the answer is then dropped.
    void answered(int seat, tf::Host::Milliseconds time);
    /// The agent of the seat to move gave no legal action, and has been replaced by a fresh one.
    /// Play stops unless a receiver moves it on.
    void failed(const QString &cause, tf::Fault fault);
    /// The host has done all that it can for now. Follows each change to the position.
    void waiting();

private:
    Status afterPlaying(Status status);
    void seatAgents();
    void dismissAgents();
    void ask();
    void take(const Response &response);
    void playIfDue();
    void fail(const QString &cause, Fault fault);
    void withdraw();

    AgentContext m_context;
    Schedule m_schedule;
    std::optional<Match> m_match;
    std::vector<std::shared_ptr<Agent>> m_agents; ///< By seat.

    std::shared_ptr<Agent> m_asked;
    std::optional<Response> m_answer; ///< Until the pause is over.
    QTimer m_pause;
    std::chrono::steady_clock::time_point m_askedAt;
    Milliseconds m_spentThisTurn{0};
    bool m_isHurried = false;
    bool m_isThinking = false;
    bool m_isHeld = false;
    bool m_isLooping = false;
    bool m_shouldAsk = false;
};

} // namespace tf

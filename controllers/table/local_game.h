#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/client/requests.h"
#include "controllers/table/log_feed.h"
#include "controllers/table/repeater.h"
#include "model/base/seed.h"

namespace tf {

/// A host for people who share one screen, and what answers their window's requests.
class LocalGame : public QObject
{
    Q_OBJECT

public:
    explicit LocalGame(Seed botSeed = freshSeed(), QObject *parent = nullptr);

    Host &host() { return m_host; }
    Autoplay &autoplay() { return m_autoplay; }
    Clocks &clocks() { return m_clocks; }
    ProgramGate &programs() { return m_programs; }
    Screen &screen() { return m_screen; }
    /// Null unless the game is a tutorial or a puzzle.
    const Objective *objective() const { return m_autoplay.objective(); }

    void start(Match match, std::shared_ptr<const Objective> objective = {});
    void handle(const Request &request);

signals:
    void sent(const tf::Message &message);
    /// A legal action, in a past position that invites one.
    void tried(const QString &action);

private:
    Clocks::Turn turn() const;
    void seatHumansInRemoteSeats();
    Status carryOut(const Request &request);
    Status play(const QString &action, bool isRepeated);
    Status checkAgainstObjective(const QString &action) const;
    Status resign();
    Status acceptResignation();
    Status seek(std::optional<int> cursor, const QString &obstacle);
    Status unblock(const std::optional<Player> &successor);

    LogInbox m_logInbox;
    AiThread m_thread;

    ProgramGate m_programs;
    Host m_host;
    Autoplay m_autoplay;
    Clocks m_clocks;
    Screen m_screen;
    LogFeed m_logFeed;
    Repeater m_repeater;
};

} // namespace tf

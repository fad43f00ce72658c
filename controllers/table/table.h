#pragma once

#include "controllers/agents/log_inbox.h"
#include "controllers/client/requests.h"
#include "controllers/table/autoplay.h"
#include "controllers/table/clocks.h"
#include "controllers/table/judge.h"
#include "controllers/table/repeater.h"
#include "controllers/table/turn_keeper.h"
#include "model/base/seed.h"

namespace tf {

class BotPool;
class Party;

/// One game and the people at it, whether they share a screen or sit far apart. It takes their
/// actions, runs the bots and the clocks, and says when there is something to store and to tell.
class Table : public QObject
{
    Q_OBJECT

public:
    explicit Table(Seed botSeed = freshSeed(), TimeSource &time = TimeSource::real());

    /// For people at one screen.
    void start(Match match, std::optional<Objective> objective = {});
    /// For a party, which says when play begins. Any programs in the match are run.
    void share(Match match, Party &party, const TurnKeeper::Notes &notes);
    void dismissParty() { m_party = nullptr; }
    /// Its bots think there, and not on a thread of the table's own. The pool must outlive it.
    void useBotPool(BotPool &pool);

    /// Null while no game is open. Most of the rest needs one.
    const Match *match() const { return m_host.match(); }
    /// Null unless people at other screens have been invited.
    Party *party() const { return m_party; }
    Host &host() { return m_host; }
    Autoplay &autoplay() { return m_autoplay; }
    const Autoplay &autoplay() const { return m_autoplay; }
    Clocks &clocks() { return m_clocks; }
    const Clocks &clocks() const { return m_clocks; }
    ProgramGate &programs() { return m_programs; }
    const TurnKeeper &turns() const { return m_turns; }
    const Judge &judge() const { return m_judge; }
    TimeSource &time() const { return m_time; }
    /// What the programs print goes here, unless a writer is given for it.
    LogInbox &log() { return m_log; }
    void setLogWriter(LogWriter writer) { m_logWriter = std::move(writer); }
    void setAudience(std::function<Audience()> audience) { m_audience = std::move(audience); }

    /// Whether a party's game is still in play.
    bool isShared() const { return m_party && match()->toMove(); }
    bool hasBegun() const;
    /// Whether a result is yet to come, and will count unless help is taken.
    bool isRated() const;
    /// Whether stopping the clock would give thought for nothing where that counts.
    bool hasRatedClock() const { return isRated() && match()->setup().clock; }
    bool waitsForAudience() const { return !isShared() && !hasRatedClock(); }
    /// The seats that have yet to finish their turn.
    QList<int> thinking() const { return hasBegun() ? m_turns.thinking() : QList<int>(); }
    /// Whether the person in this seat may act now.
    bool awaits(int seat) const;
    BotStatus bots() const;

    Status play(int seat, const request::Play &asked);
    Status resign(int seat);
    void setPaused(bool isPaused);
    void moveNow();
    /// Undoes or redoes, as the people at the table's own screen have asked.
    void seek(int cursor);
    /// Goes back for that seat, with no way forward again.
    void takeBack(int cursor, int asker);

signals:
    /// Comes before anyone is told, so that the game can be stored first.
    void changed();
    /// Each viewer may have news.
    void published();
    /// For everyone.
    void noticed(const QString &text);
    /// For the table's own screen alone, as it may name a file.
    void warned(const QString &text);
    /// The game has ended, and is about to go on from an earlier position, without any party.
    void aboutToReopen();

private:
    Audience audience() const;
    std::optional<Host::Terms> nextTerms();
    Clocks::Turn turn() const;
    LogWriter logFor(int seat);
    Status order(int seat, const QString &action);
    bool repeat(int seat, const QString &action);
    void prepareSeek(int cursor, const QList<int> &askers);
    void seatHumansInRemoteSeats();
    void forfeitIfStuck(const QString &cause);
    void publish();

    TimeSource &m_time;
    Party *m_party = nullptr;
    BotPool *m_pool = nullptr;
    std::function<Audience()> m_audience;
    bool m_canBeRated = false;
    QStringList m_notices; ///< These two follow the news that they explain.
    QStringList m_warnings;
    LogWriter m_logWriter;
    LogInbox m_log;
    AiThread m_thread;
    ProgramGate m_programs;
    Host m_host;
    TurnKeeper m_turns;
    Autoplay m_autoplay;
    Clocks m_clocks;
    Judge m_judge;
    Repeater m_repeater;
};

} // namespace tf
